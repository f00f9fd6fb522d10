/** The subcommands, and the one place where the parts are put together. */
@NullMarked
package nmk.server.cli;

import org.jspecify.annotations.NullMarked;
