package nmk.server.store.club;

import static java.util.Objects.requireNonNullElse;

import java.sql.SQLException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import nmk.protocol.message.PastGame;
import nmk.protocol.message.Result;
import nmk.protocol.message.Seats;
import nmk.server.journal.Entry;
import nmk.server.journal.Sitting;
import nmk.server.journal.TournamentEntry;
import nmk.server.rating.LevelRatings;
import nmk.server.rating.Rating;
import nmk.server.store.sql.Sql;
import org.jspecify.annotations.Nullable;

/** What a finished game does to ratings and tournaments, in the commit that ends it. */
public final class Results {
  private Results() {}

  public static boolean concerns(Entry entry) {
    if (!(entry instanceof Entry.Finished finished)) {
      return false;
    }
    Sitting sitting = finished.game().sitting();
    return sitting.tournament() != null || players(sitting).findAny().isPresent();
  }

  public static void write(Sql sql, Stream<Entry> entries) throws SQLException {
    List<Entry.Finished> games =
        entries.filter(Results::concerns).map(Entry.Finished.class::cast).toList();
    // Rows are taken in one order, so that two servers cannot wait for each other.
    for (Entry.Finished game :
        games.stream().sorted(Comparator.comparing(Results::tournamentOf)).toList()) {
      score(sql, game);
    }
    Set<Long> registered = new HashSet<>();
    for (long player :
        games.stream().flatMap(game -> players(game.game().sitting())).sorted().toList()) {
      String lock = "UPDATE players SET name = name WHERE id = ? RETURNING id";
      registered.addAll(sql.query(lock, row -> row.getLong(1), player));
    }
    for (Entry.Finished game : games) {
      note(sql, game, registered);
    }
  }

  private static Stream<Long> players(Sitting sitting) {
    return sitting.occupants().stream().map(Sitting.Occupant::player).filter(Objects::nonNull);
  }

  private static String tournamentOf(Entry.Finished game) {
    return requireNonNullElse(game.game().sitting().tournament(), "");
  }

  private static void score(Sql sql, Entry.Finished game) throws SQLException {
    if (!tournamentOf(game).isEmpty()) {
      TournamentsTable.score(sql, tournamentOf(game), scored(game), game.listing().ended());
    }
  }

  private static TournamentEntry.Scored scored(Entry.Finished game) {
    PastGame listing = game.listing();
    return new TournamentEntry.Scored(
        game.game().sitting().serial(), listing.winner(), listing.reason(), listing.ply());
  }

  private static void note(Sql sql, Entry.Finished game, Set<Long> registered) throws SQLException {
    Sitting sitting = game.game().sitting();
    PastGame listing = game.listing();
    String kind = listing.summary().title();
    String again = "SELECT 1 FROM played WHERE room = ? AND number = ? AND rating IS NOT NULL";
    if (!sql.query(again, _ -> true, sitting.code(), sitting.game()).isEmpty()) {
      return;
    }
    List<Rating> before =
        counts(game) ? List.of(rating(sql, sitting, 1, kind), rating(sql, sitting, 2, kind)) : null;
    for (int seat = 1; seat <= 2; seat++) {
      Long player = sitting.occupant(seat).player();
      if (player == null || !registered.contains(player)) {
        continue;
      }
      double points = Seats.points(listing.winner(), seat);
      Rating after = null;
      if (before != null) {
        Rating.Outcome outcome = new Rating.Outcome(before.get(2 - seat), points);
        after = before.get(seat - 1).after(List.of(outcome));
        save(sql, player, kind, after);
      }
      addToHistory(sql, game, player, points, after);
    }
  }

  /** Not a game that both have abandoned, or in which one of them never got to move. */
  private static boolean counts(Entry.Finished game) {
    PastGame listing = game.listing();
    boolean abandoned = listing.reason() == Result.Reason.ABANDONED;
    return game.game().sitting().settings().isRated()
        && !(abandoned && listing.winner() == Seats.NONE)
        && !scored(game).isUnplayed();
  }

  private static Rating rating(Sql sql, Sitting sitting, int seat, String kind)
      throws SQLException {
    Double level = sitting.levelOf(seat);
    Long player = sitting.occupant(seat).player();
    if (level != null || player == null) {
      return level == null ? Rating.NEWCOMERS : LevelRatings.of(level);
    }
    return sql
        .query(
            "SELECT rating, deviation, volatility FROM ratings WHERE player = ? AND kind = ?",
            row -> new Rating(row.getDouble(1), row.getDouble(2), row.getDouble(3)),
            player,
            kind)
        .stream()
        .findFirst()
        .orElse(Rating.NEWCOMERS);
  }

  private static void save(Sql sql, long player, String kind, Rating rating) throws SQLException {
    sql.update(
        """
        INSERT INTO ratings VALUES (?, ?, ?, ?, ?, 1) ON CONFLICT (player, kind) DO UPDATE
        SET rating = excluded.rating, deviation = excluded.deviation,
          volatility = excluded.volatility, games = ratings.games + 1\
        """,
        player,
        kind,
        rating.rating(),
        rating.deviation(),
        rating.volatility());
  }

  /** A game against the computer that is not rated can end again after an undo. */
  private static void addToHistory(
      Sql sql, Entry.Finished game, long player, double points, @Nullable Rating after)
      throws SQLException {
    PastGame listing = game.listing();
    String latest = "SELECT max(ended) FROM played WHERE player = ?";
    long previous = sql.query(latest, row -> row.getLong(1), player).getFirst();
    sql.update(
        """
        INSERT INTO played VALUES (?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (room, number, player) DO UPDATE
        SET points = excluded.points, ended = excluded.ended\
        """,
        player,
        listing.room(),
        listing.number(),
        game.game().sitting().settings().hidden() ? 0 : 1,
        listing.summary().title(),
        points,
        after == null ? null : after.rating(),
        Math.max(previous + 1, TimeUnit.SECONDS.toMicros(listing.ended())));
  }
}
