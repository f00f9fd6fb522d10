/** The rules of Three Trios. */
@NullMarked
package nmk.server.game.trios;

import org.jspecify.annotations.NullMarked;
