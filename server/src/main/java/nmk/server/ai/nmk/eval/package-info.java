/** What the engine has learned: a position's score, and each move's likelihood. */
@NullMarked
package nmk.server.ai.nmk.eval;

import org.jspecify.annotations.NullMarked;
