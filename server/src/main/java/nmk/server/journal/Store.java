package nmk.server.journal;

import java.util.List;
import java.util.Optional;

/** What a server remembers. */
public interface Store extends Journal, Archive, AutoCloseable {
  /**
   * What was there at the start.
   *
   * @param identity random, and the same for the life of the store: clients know the server by it
   * @param nextSerial above that of every room that the store has ever held; 0 in a new store
   */
  record Contents(String identity, long nextSerial, List<SavedRoom> openRooms) {}

  /** Called once, before the first write. */
  Contents load();

  /** Whether it is known to hold no player, so that none need be looked for. */
  default boolean isNew() {
    return false;
  }

  Register register();

  TournamentLog tournaments();

  /** Empty if no other server can share the store. */
  default Optional<Cluster> cluster() {
    return Optional.empty();
  }

  /** Finishes the writes that are under way. */
  @Override
  void close();
}
