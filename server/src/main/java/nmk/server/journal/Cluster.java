package nmk.server.journal;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import nmk.protocol.message.Listing;
import org.jspecify.annotations.Nullable;

/**
 * The servers that share a store, as one of them sees them. Each room has one owner at a time.
 * Answers may come on any thread, and fail if the store cannot be reached.
 */
public interface Cluster {
  /** How long after its last beat a server is taken for dead. */
  Duration LEASE = Duration.ofSeconds(4);

  /**
   * How the others reach a server.
   *
   * @param key a secret that only those who can read the store know
   * @param certificate the PEM text of the one that it shows, if it speaks TLS
   * @param proxied whether it wants a header of the PROXY protocol
   */
  record Contact(
      String host, int port, String key, @Nullable String certificate, boolean proxied) {}

  /** {@code epoch} is the number of its lease. It is never given twice. */
  record Owner(long epoch, Contact contact) {}

  /** {@code owner} is null while the room waits for a new one. */
  record Whereabouts(@Nullable Owner owner) {}

  /** This server's rooms. */
  interface Member {
    /** It has become the room's owner. Called on the rooms' thread. */
    void adopted(SavedRoom room);

    /** Whether its heap can take further rooms. Called on any thread. */
    boolean canAdopt();

    /** Its copy of the room can no longer be trusted. Called on the rooms' thread. */
    void lost(String code);

    /** The room's entry in the list, if it has one. Called on any thread. */
    @Nullable RankedListing place(Sitting sitting, Set<Integer> absentSeats);
  }

  Contact self();

  /** Called once, before the first write. */
  void join(Member member);

  /**
   * Renews this server's lease, ends those that have run out, and adopts rooms that have no owner.
   * Gives the living by their epochs.
   */
  CompletableFuture<Map<Long, Contact>> beat();

  /** Each is reported as lost. */
  void giveUpRooms();

  /** A serial number that no room has had. */
  CompletableFuture<Long> serial();

  /** Empty if no such room is open. */
  CompletableFuture<Optional<Whereabouts>> find(String code);

  /** The owner of the oldest such open seat, or else the one server that opens rooms for anyone. */
  CompletableFuture<Whereabouts> findSeat(Predicate<Listing> wanted);

  /** An open room as it was last written, whoever owns it. */
  CompletableFuture<Optional<SavedRoom>> read(String code);

  /** So many entries of the list, from the first whose rank is above {@code after}. */
  CompletableFuture<List<RankedListing>> places(long after, int count);

  void notePresence(String code, Set<Integer> absentSeats);
}
