/**
 * Keeps what was played: in memory, or in a database. A game's own records pass through unopened.
 */
@NullMarked
package nmk.server.store;

import org.jspecify.annotations.NullMarked;
