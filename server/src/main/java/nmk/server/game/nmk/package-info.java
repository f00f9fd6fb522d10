/** The rules of K in a row on N rows and M columns. */
@NullMarked
package nmk.server.game.nmk;

import org.jspecify.annotations.NullMarked;
