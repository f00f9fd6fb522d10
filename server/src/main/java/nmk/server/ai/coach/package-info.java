/** Judges the moves of a person, and puts what the engines find into words. */
@NullMarked
package nmk.server.ai.coach;

import org.jspecify.annotations.NullMarked;
