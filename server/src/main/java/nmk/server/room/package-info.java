/**
 * One room. Its rules decide what a request changes, and {@code Room} commits that and tells it.
 * One thread owns every room, so there are no locks.
 */
@NullMarked
package nmk.server.room;

import org.jspecify.annotations.NullMarked;
