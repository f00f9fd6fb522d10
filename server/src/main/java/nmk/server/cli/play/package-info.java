/** The commands that play or watch a game in the console. */
@NullMarked
package nmk.server.cli.play;

import org.jspecify.annotations.NullMarked;
