package nmk.server.store.sql;

import java.sql.Connection;
import java.sql.SQLException;

/** Where a store's tables are. */
public interface Database extends AutoCloseable {
  /** What the operator calls it. It holds no password. */
  String name();

  Connection connect() throws SQLException;

  /** Keeps others from opening or copying the store, until the transaction ends. */
  void lock(Sql sql) throws SQLException;

  /** The script, in this database's dialect, that leads to that version from the one before. */
  String migration(int version);

  OpenRooms openRooms(Sql sql);

  /** A server has opened the store, and is about to write. Inside a transaction. */
  default void beginServing(Sql sql) throws SQLException {}

  /** Fails if it is known that a commit would be lost though it succeeded. */
  default void checkBeforeCommit() throws SQLException {}

  /** For any thread: whether its files are known to be gone. */
  default boolean isLost() {
    return false;
  }

  /** Says what a failure to open the store means, and what to do. */
  StoreException explain(Exception failure);

  @Override
  void close();
}
