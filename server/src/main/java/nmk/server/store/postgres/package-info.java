/** A cluster's store: a PostgreSQL schema, with a log for each room and a lease for each server. */
@NullMarked
package nmk.server.store.postgres;

import org.jspecify.annotations.NullMarked;
