/** How strong a player is, by Glicko-2. */
@NullMarked
package nmk.server.rating;

import org.jspecify.annotations.NullMarked;
