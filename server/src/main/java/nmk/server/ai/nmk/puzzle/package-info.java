/** Finds positions with a forced win of a given length, and checks the answers. */
@NullMarked
package nmk.server.ai.nmk.puzzle;

import org.jspecify.annotations.NullMarked;
