package nmk.server.store.postgres;

import static java.util.Objects.requireNonNull;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import nmk.protocol.message.Listing;
import nmk.server.journal.Cluster;
import nmk.server.journal.RankedListing;
import nmk.server.journal.SavedRoom;
import nmk.server.room.Member;
import nmk.server.store.entries.EntryText;
import nmk.server.store.sql.DatabaseReader;
import nmk.server.store.sql.DatabaseWriter;
import nmk.server.store.sql.Sql;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A server's part among those on one database. The lease has a thread and a connection to itself.
 */
public final class PostgresCluster implements Cluster, AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(PostgresCluster.class);

  private static final String FIND =
      "SELECT epoch, contact FROM rooms LEFT JOIN servers USING (epoch) WHERE code = ?";

  /**
   * The servers take turns, a minute each, to open the rooms for anyone: two who ask at once must
   * not open one each.
   */
  private static final String FIND_OPENER =
      "SELECT epoch, contact FROM servers"
          + " ORDER BY md5(epoch || ' ' || extract(minute FROM now())) LIMIT 1";

  private static final String OPEN_SEATS =
      "SELECT rank, listing, epoch, contact FROM rooms JOIN servers USING (epoch)"
          + " WHERE rank > ? AND rank < ? ORDER BY rank LIMIT 100";

  private record OpenSeat(long rank, Listing listing, Whereabouts whereabouts) {}

  private final Contact self;
  private final DatabaseWriter writer;
  private final RoomsTable rooms;
  private final DatabaseReader reader;
  private final DatabaseReader keeper;
  private final Leases leases;
  private final AtomicBoolean takeoverDue = new AtomicBoolean();
  private volatile @Nullable Member member;

  /** On the writer's thread. Until it is 0, a room that was lost may still send writes. */
  private int lossesUntold;

  private boolean presenceDue;

  public PostgresCluster(
      Postgres database,
      Contact self,
      DatabaseWriter writer,
      RoomsTable rooms,
      DatabaseReader reader) {
    this.self = self;
    this.writer = writer;
    this.rooms = rooms;
    this.reader = reader;
    this.keeper = new DatabaseReader("store-lease", database);
    this.leases = new Leases(keeper.sql, database.session, self);
    rooms.onLoss(this::tellLoss);
  }

  public void takeLease() throws SQLException {
    leases.take();
    rooms.serveUnder(leases.epoch());
  }

  @Override
  public Contact self() {
    return self;
  }

  @Override
  public void join(Member joining) {
    member = joining;
    writer.offer(() -> rooms.listings.describeBy(joining));
  }

  @Override
  public CompletableFuture<Map<Long, Contact>> beat() {
    return keeper.ask(sql -> {
      Map<Long, Contact> living = leases.renew();
      long epoch = leases.epoch();
      writer.offer(() -> rooms.serveUnder(epoch));
      takeOverSoon();
      return living;
    });
  }

  private void takeOverSoon() {
    if (!takeoverDue.getAndSet(true)) {
      writer.offer(this::takeOver);
    }
  }

  /** Each batch goes to the back of the queue, behind the rooms' writes. */
  private void takeOver() {
    takeoverDue.set(false);
    List<SavedRoom> adopted = new ArrayList<>();
    if (lossesUntold == 0
        && requireNonNull(member).canAdopt()
        && writer.attempt(() -> adopted.addAll(rooms.adopt()))
        && !adopted.isEmpty()) {
      LOG.info("This server has taken over {} rooms.", adopted.size());
      writer.handOver(adopted, requireNonNull(member)::adopted);
      writer.afterTheRooms(this::takeOverSoon);
    }
    publishPresence();
  }

  @Override
  public void giveUpRooms() {
    writer.offer(rooms::loseAll);
  }

  private void tellLoss(List<String> codes) {
    lossesUntold++;
    writer.handOver(codes, requireNonNull(member)::lost);
    writer.afterTheRooms(() -> lossesUntold--);
  }

  @Override
  public void notePresence(String code, Set<Integer> absentSeats) {
    writer.offer(() -> {
      rooms.notePresence(code, absentSeats);
      if (!presenceDue) {
        presenceDue = writer.offer(this::publishPresence);
      }
    });
  }

  private void publishPresence() {
    presenceDue = false;
    if (rooms.listings.isBehind()) {
      writer.attempt(rooms::publishPresence);
    }
  }

  @Override
  public CompletableFuture<Long> serial() {
    return reader.ask(
        sql -> sql.read("SELECT nextval('serials')", row -> row.getLong(1)).getFirst());
  }

  @Override
  public CompletableFuture<Optional<Whereabouts>> find(String code) {
    return reader.askAbout(code, sql -> sql.read(FIND, PostgresCluster::whereabouts, code));
  }

  @Override
  public CompletableFuture<Whereabouts> findSeat(Predicate<Listing> wanted) {
    return reader.ask(sql -> findSeat(sql, wanted));
  }

  private static Whereabouts findSeat(Sql sql, Predicate<Listing> wanted) throws SQLException {
    Sql.Row<OpenSeat> openSeat =
        row ->
            new OpenSeat(
                row.getLong(1),
                EntryText.record(Listing.class, row.getString(2)),
                whereabouts(row));
    List<OpenSeat> page = sql.read(OPEN_SEATS, openSeat, -1L, RankedListing.FULL);
    while (!page.isEmpty()) {
      for (OpenSeat seat : page) {
        if (wanted.test(seat.listing)) {
          return seat.whereabouts;
        }
      }
      page = sql.read(OPEN_SEATS, openSeat, page.getLast().rank, RankedListing.FULL);
    }
    return sql.read(FIND_OPENER, PostgresCluster::whereabouts).stream()
        .findFirst()
        .orElse(new Whereabouts(null));
  }

  private static Whereabouts whereabouts(ResultSet row) throws SQLException {
    return new Whereabouts(row.getString("contact") == null ? null : Leases.owner(row));
  }

  @Override
  public CompletableFuture<Optional<SavedRoom>> read(String code) {
    return reader.askAbout(
        code,
        sql -> {
          List<SavedRoom> found = new ArrayList<>();
          sql.transaction(() -> found.addAll(RoomLogTable.read(sql, code)));
          return found;
        });
  }

  @Override
  public CompletableFuture<List<RankedListing>> places(long after, int count) {
    String query = "SELECT rank, listing FROM rooms WHERE rank > ? ORDER BY rank LIMIT ?";
    Sql.Row<RankedListing> place =
        row -> new RankedListing(row.getLong(1), EntryText.record(Listing.class, row.getString(2)));
    return reader.ask(sql -> sql.read(query, place, after, count));
  }

  /** After the last write. If the lease cannot be given back, it runs out. */
  @Override
  public void close() {
    if (leases.epoch() != 0) {
      var _ =
          keeper.ask(sql -> {
            leases.giveBack();
            return true;
          });
    }
    keeper.close();
  }
}
