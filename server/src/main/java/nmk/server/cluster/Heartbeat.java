package nmk.server.cluster;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import nmk.server.journal.Cluster;
import nmk.server.room.RoomContext;
import org.jspecify.annotations.Nullable;

/**
 * Keeps up this server's lease. A beat starts on the rooms' thread, so that a server which hangs
 * there loses its rooms.
 */
final class Heartbeat {
  /** Then the lease is about to run out. */
  private static final long WORRYING_NANOS = Cluster.LEASE.toNanos() * 3 / 4;

  private final RoomContext context;
  private final Cluster cluster;
  private final Links links;
  private final List<StoreCheck> asked = new ArrayList<>();
  private Map<Long, Cluster.Contact> servers = Map.of();
  private boolean beating;
  private long lastBeat;
  private boolean othersReachTheStore;

  Heartbeat(RoomContext context, Cluster cluster, Links links) {
    this.context = context;
    this.cluster = cluster;
    this.links = links;
  }

  /** By their epochs, as of the last beat. */
  Map<Long, Cluster.Contact> servers() {
    return servers;
  }

  /** Null until the first beat. */
  @Nullable Long ownEpoch() {
    return servers.entrySet().stream()
        .filter(server -> server.getValue().equals(cluster.self()))
        .map(Map.Entry::getKey)
        .findAny()
        .orElse(null);
  }

  /**
   * Does nothing while the last is under way. Once it is answered, {@link #servers} is up to date.
   */
  void beat(Runnable answered) {
    if (beating) {
      return;
    }
    beating = true;
    boolean aloneIfMissed = othersReachTheStore;
    context.when(
        cluster.beat(),
        contacts -> {
          beating = false;
          lastBeat = context.services().nanos().getAsLong();
          servers = contacts;
          stopAsking();
          answered.run();
        },
        () -> missed(aloneIfMissed));
  }

  /**
   * If the store is away for all, the players may as well stay. If it is away only for this server,
   * the others take its rooms and run their clocks, so the players must go to them.
   */
  private void missed(boolean alone) {
    beating = false;
    context.journal().probe();
    if (alone) {
      cluster.giveUpRooms();
    } else if (!othersReachTheStore
        && context.services().nanos().getAsLong() - lastBeat > WORRYING_NANOS) {
      stopAsking();
      for (Cluster.Contact server : servers.values()) {
        if (!server.equals(cluster.self())) {
          asked.add(new StoreCheck(links, server, () -> othersReachTheStore = true));
        }
      }
    }
  }

  private void stopAsking() {
    asked.forEach(StoreCheck::cancel);
    asked.clear();
    othersReachTheStore = false;
  }
}
