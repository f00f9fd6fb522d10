package nmk.server.store;

import java.sql.Connection;
import java.sql.SQLException;

/** Where a store's tables are, held for this server until it is closed. */
interface Database extends AutoCloseable {
  /** What the operator calls it. */
  String name();

  Connection connect() throws SQLException;

  /** Says what a failure to open the store means, and what to do. */
  StoreException explain(Exception failure);

  @Override
  void close();
}
