/** How cells are named, and how a position is drawn in text to fit a window. */
@NullMarked
package nmk.protocol.board;

import org.jspecify.annotations.NullMarked;
