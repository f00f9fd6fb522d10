/** The computer: a position in, a move out. */
@NullMarked
package nmk.server.ai;

import org.jspecify.annotations.NullMarked;
