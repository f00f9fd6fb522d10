/** An open room's entries on their way to a database, as text in it, and on their way back. */
@NullMarked
package nmk.server.store.entries;

import org.jspecify.annotations.NullMarked;
