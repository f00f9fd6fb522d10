/** A lone server's store: one SQLite file, with the open rooms in one journal. */
@NullMarked
package nmk.server.store.sqlite;

import org.jspecify.annotations.NullMarked;
