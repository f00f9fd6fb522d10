/** What a room needs to know of a game. The rules beneath are pure: no I/O, thread or clock. */
@NullMarked
package nmk.server.game;

import org.jspecify.annotations.NullMarked;
