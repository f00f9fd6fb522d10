/** Options that commands of several kinds take, and how a wrong value is reported. */
@NullMarked
package nmk.server.cli.options;

import org.jspecify.annotations.NullMarked;
