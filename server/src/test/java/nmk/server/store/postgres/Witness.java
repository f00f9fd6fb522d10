package nmk.server.store.postgres;

import java.time.InstantSource;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import nmk.server.journal.Cluster;
import nmk.server.journal.RankedListing;
import nmk.server.journal.SavedRoom;
import nmk.server.journal.Sitting;
import nmk.server.journal.Store;
import nmk.server.store.Samples;
import nmk.server.store.SqlStore;
import nmk.server.store.Stores;

/** A store on PostgreSQL, with what it has told its rooms. */
public final class Witness implements Cluster.Member, AutoCloseable {
  public final Store store;
  public final Cluster cluster;
  public final BlockingQueue<SavedRoom> adopted = new LinkedBlockingQueue<>();
  public final BlockingQueue<String> lost = new LinkedBlockingQueue<>();

  public Witness(String url, String host) {
    this(url, host, new Stores.Retention(null, 0), Runnable::run, InstantSource.system());
  }

  public Witness(
      String url,
      String host,
      Stores.Retention retention,
      Executor roomsThread,
      InstantSource clock) {
    Cluster.Contact self = new Cluster.Contact(host, 7333, "key", null, false);
    store =
        SqlStore.open(new Postgres(url, /* serving= */ true), self, retention, roomsThread, clock);
    cluster = store.cluster().orElseThrow();
    cluster.join(this);
  }

  /** Returns when the writer has done its part too. */
  public void beat() {
    cluster.beat().join();
    Samples.send(store, "").join();
  }

  @Override
  public void adopted(SavedRoom room) {
    adopted.add(room);
  }

  @Override
  public boolean canAdopt() {
    return true;
  }

  @Override
  public void lost(String code) {
    lost.add(code);
  }

  @Override
  public RankedListing place(Sitting sitting, Set<Integer> absentSeats) {
    return null;
  }

  @Override
  public void close() {
    store.close();
  }
}
