/** Puts what the engine finds at K in a row into words for a person. */
@NullMarked
package nmk.server.ai.coach;

import org.jspecify.annotations.NullMarked;
