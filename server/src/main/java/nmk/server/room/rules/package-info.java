/**
 * A room's state, and the rules that say how a request changes it. They know no connection, store
 * or clock.
 */
@NullMarked
package nmk.server.room.rules;

import org.jspecify.annotations.NullMarked;
