/**
 * The position as the engine sees it: stones, and the lines and threats that each empty cell would
 * make.
 */
@NullMarked
package nmk.server.ai.nmk.board;

import org.jspecify.annotations.NullMarked;
