/**
 * Seats, turns, rematches, scores and the lobby. One thread owns all of it, so there are no locks.
 */
@NullMarked
package nmk.server.room;

import org.jspecify.annotations.NullMarked;
