/**
 * The rules of a tournament: its state, its pairings and its table. It has no socket, store or
 * clock.
 */
@NullMarked
package nmk.server.tournament;

import org.jspecify.annotations.NullMarked;
