/** The sessions of a server, and how they open, find and enter its rooms. */
@NullMarked
package nmk.server.lobby;

import org.jspecify.annotations.NullMarked;
