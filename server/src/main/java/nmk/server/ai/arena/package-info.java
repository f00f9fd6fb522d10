/** Matches between engines, and what their results prove. */
@NullMarked
package nmk.server.ai.arena;

import org.jspecify.annotations.NullMarked;
