/** Putting a server together, and the operator's commands. */
@NullMarked
package nmk.server.cli.serve;

import org.jspecify.annotations.NullMarked;
