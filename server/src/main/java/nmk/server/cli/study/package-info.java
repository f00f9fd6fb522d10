/** The commands with which a player learns: reviews and puzzles. */
@NullMarked
package nmk.server.cli.study;

import org.jspecify.annotations.NullMarked;
