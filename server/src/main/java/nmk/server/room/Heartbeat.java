package nmk.server.room;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import nmk.server.journal.Cluster;

/**
 * Keeps up this server's lease. A beat starts on the rooms' thread, so that a server which hangs
 * there loses its rooms.
 */
final class Heartbeat {
  /** Then the lease is about to run out. */
  private static final long WORRYING_NANOS = Cluster.LEASE.toNanos() * 3 / 4;

  private final Hall hall;
  private final Cluster cluster;
  private final Links links;
  private final List<SecondOpinion> asked = new ArrayList<>();
  private Map<Long, Cluster.Contact> servers = Map.of();
  private boolean beating;
  private long lastBeat;
  private boolean othersReachTheStore;

  Heartbeat(Hall hall, Cluster cluster, Links links) {
    this.hall = hall;
    this.cluster = cluster;
    this.links = links;
  }

  /** By their epochs, as of the last beat. */
  Map<Long, Cluster.Contact> servers() {
    return servers;
  }

  /** Does nothing while the last is under way. {@code living} is told those that are left. */
  void beat(Consumer<Map<Long, Cluster.Contact>> living) {
    if (beating) {
      return;
    }
    beating = true;
    boolean aloneIfMissed = othersReachTheStore;
    hall.when(
        cluster.beat(),
        contacts -> {
          beating = false;
          lastBeat = hall.services().nanos().getAsLong();
          servers = contacts;
          stopAsking();
          living.accept(contacts);
        },
        () -> missed(aloneIfMissed));
  }

  /**
   * If the store is away for all, the players may as well stay. If it is away only for this server,
   * the others take its rooms and run their clocks, so the players must go to them.
   */
  private void missed(boolean alone) {
    beating = false;
    hall.journal().probe();
    if (alone) {
      cluster.giveUpRooms();
    } else if (!othersReachTheStore
        && hall.services().nanos().getAsLong() - lastBeat > WORRYING_NANOS) {
      stopAsking();
      for (Cluster.Contact server : servers.values()) {
        if (!server.equals(cluster.self())) {
          asked.add(new SecondOpinion(links, server, () -> othersReachTheStore = true));
        }
      }
    }
  }

  private void stopAsking() {
    asked.forEach(SecondOpinion::cancel);
    asked.clear();
    othersReachTheStore = false;
  }
}
