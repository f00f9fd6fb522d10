/** The command line's entry: it finds the subcommand, and reports what went wrong. */
@NullMarked
package nmk.server.cli;

import org.jspecify.annotations.NullMarked;
