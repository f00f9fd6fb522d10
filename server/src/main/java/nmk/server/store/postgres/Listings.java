package nmk.server.store.postgres;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import nmk.protocol.json.Codec;
import nmk.server.journal.Cluster;
import nmk.server.journal.RankedListing;
import nmk.server.journal.Sitting;
import nmk.server.store.entries.PendingWrite;
import nmk.server.store.sql.Sql;
import org.jspecify.annotations.Nullable;

/** Keeps this server's rooms up to date in the list that all servers show. */
final class Listings {
  private static final String PUBLISH =
      "UPDATE rooms SET rank = nullif(place.rank, -1), listing = place.listing"
          + " FROM unnest(?, ?, ?) AS place (room, rank, listing) WHERE code = room AND epoch + 0 = ?";

  private final Sql sql;
  private final Map<String, Set<Integer>> absent = new HashMap<>();
  private final Set<String> unpublished = new HashSet<>();
  private Cluster.@Nullable Member member;

  Listings(Sql sql) {
    this.sql = sql;
  }

  void describeBy(Cluster.Member describer) {
    member = describer;
  }

  /** In the same commit as the change, so that whoever has seen that finds it in any list. */
  void follow(List<PendingWrite> writes, long epoch) throws SQLException {
    List<Sitting> changed = new ArrayList<>();
    for (PendingWrite write : writes) {
      Sitting sitting = write.lastSitting();
      if (sitting != null) {
        changed.add(sitting);
      }
    }
    publish(changed, epoch);
  }

  void notePresence(String code, Set<Integer> absentSeats) {
    if (!absentSeats.equals(requireNonNullElse(absent.put(code, absentSeats), Set.of()))) {
      unpublished.add(code);
    }
  }

  void publishPresence(Function<String, Sitting> sittings, long epoch) throws SQLException {
    publish(unpublished.stream().map(sittings).toList(), epoch);
    sql.afterCommit(unpublished::clear);
  }

  void forget(String code) {
    absent.remove(code);
    unpublished.remove(code);
  }

  private void publish(List<Sitting> sittings, long epoch) throws SQLException {
    String[] codes = new String[sittings.size()];
    long[] ranks = new long[codes.length];
    String[] listings = new String[codes.length];
    for (int i = 0; i < codes.length; i++) {
      codes[i] = sittings.get(i).code();
      RankedListing place =
          requireNonNull(member).place(sittings.get(i), absent.getOrDefault(codes[i], Set.of()));
      ranks[i] = place == null ? -1 : place.rank();
      listings[i] = place == null ? "" : Codec.write(place.listing());
    }
    if (codes.length > 0) {
      sql.update(PUBLISH, codes, ranks, listings, epoch);
    }
  }

  boolean isBehind() {
    return !unpublished.isEmpty();
  }
}
