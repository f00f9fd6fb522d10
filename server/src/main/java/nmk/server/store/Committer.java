package nmk.server.store;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import nmk.server.journal.Entry;
import nmk.server.store.archive.GamesTable;
import nmk.server.store.club.Results;
import nmk.server.store.entries.PendingWrite;
import nmk.server.store.entries.WriteQueue;
import nmk.server.store.sql.DatabaseWriter;
import nmk.server.store.sql.OpenRooms;

/**
 * Commits the rooms' writes in turns. A turn is one commit for all the light writes that wait, and
 * then one piece of heavy work, so a move waits for no more than one such piece.
 */
final class Committer {
  /**
   * A commit costs as much CPU as dozens of moves, so on a busy server they keep this far apart.
   */
  private static final long BUSY_PACE_NANOS = 2_000_000;

  /** The number of writes in one commit that shows a busy server. */
  private static final int BUSY = 4;

  private final DatabaseWriter writer;
  private final OpenRooms rooms;
  private final GamesTable games;
  private final WriteQueue queue = new WriteQueue();
  private long nextCommit = System.nanoTime();

  /** Its lock guards {@link #turnDue} too. All else belongs to the writer's thread. */
  private final List<PendingWrite> arrived = new ArrayList<>();

  private boolean turnDue;

  Committer(DatabaseWriter writer, OpenRooms rooms, GamesTable games) {
    this.writer = writer;
    this.rooms = rooms;
    this.games = games;
  }

  /** False once the store is closing. */
  boolean offer(PendingWrite write) {
    synchronized (arrived) {
      turnDue = turnDue || writer.offer(this::takeTurns);
      if (turnDue) {
        arrived.add(write);
      }
      return turnDue;
    }
  }

  /** The next turn goes behind the writer's other jobs. One that is closing takes no new job. */
  private void takeTurns() {
    boolean more;
    do {
      more = turn();
    } while (more && !writer.offer(this::takeTurns));
  }

  /** Says whether another is needed. */
  private boolean turn() {
    LockSupport.parkNanos(nextCommit - System.nanoTime());
    List<PendingWrite> fresh;
    synchronized (arrived) {
      fresh = List.copyOf(arrived);
      arrived.clear();
    }
    fresh.forEach(queue::add);
    List<PendingWrite> light = queue.takeLight();
    nextCommit = System.nanoTime() + (light.size() >= BUSY ? BUSY_PACE_NANOS : 0);
    boolean works = commit(light) && doHeavyWork();
    if (!works) {
      // Or each would wait for a timeout of its own.
      writer.handOver(queue.takeAll(), write -> write.done().accept(false));
    }
    synchronized (arrived) {
      turnDue = !arrived.isEmpty() || !queue.isEmpty() || (works && rooms.isTooLong());
      return turnDue;
    }
  }

  /** Trimming comes first, so that heavy writes cannot outrun it. */
  private boolean doHeavyWork() {
    if (rooms.isTooLong()) {
      return writer.attempt(rooms::trim);
    }
    return queue.isEmpty() || commit(queue.takeOldest());
  }

  private boolean commit(List<PendingWrite> writes) {
    if (writes.isEmpty()) {
      return true;
    }
    Set<String> refused = new HashSet<>();
    boolean written = writer.attempt(() -> refused.addAll(save(writes)));
    writer.handOver(
        writes, write -> write.done().accept(written && !refused.contains(write.room())));
    if (written) {
      writer.worksAgain();
    }
    return written;
  }

  /** Returns the rooms that this server may not write. */
  private Set<String> save(List<PendingWrite> writes) throws SQLException {
    List<PendingWrite> changes = new ArrayList<>(writes);
    boolean probed = changes.removeIf(write -> write.entries().isEmpty());
    Set<String> refused = rooms.append(changes);
    changes.removeIf(write -> refused.contains(write.room()));
    games.write(changes);
    Results.write(writer.sql, changes.stream().flatMap(write -> write.entries().stream()));
    long nextSerial = 0;
    for (PendingWrite write : changes) {
      if (write.entries().getFirst() instanceof Entry.Began began) {
        nextSerial = Math.max(nextSerial, began.sitting().serial() + 1);
      }
    }
    if (nextSerial > 0) {
      String raise = "UPDATE nmk_store SET next_serial = ? WHERE next_serial < ?";
      writer.sql.update(raise, nextSerial, nextSerial);
    }
    if (probed) {
      writer.sql.update("UPDATE nmk_store SET probes = probes + 1");
    }
    return refused;
  }
}
