package nmk.protocol.text;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import nmk.protocol.message.Event;
import nmk.protocol.message.Format;
import nmk.protocol.message.Table;

/** A tournament in words, and its table. Names in them are not yet safe to print. */
public final class TournamentSentences {
  /** A narrower window does without the tie-breaks. */
  private static final int WIDE = 60;

  private TournamentSentences() {}

  /** Such as "a Swiss of 15-15-5, clock 3+2". */
  public static String terms(Event.Tournament table) {
    return "a %s%s of %s, clock %s"
        .formatted(
            table.rated() ? "rated " : "",
            table.format() == Format.SWISS ? "Swiss" : "round robin",
            table.summary().title(),
            table.clock().spell());
  }

  /** The table, and the games of the round at hand. */
  public static List<String> tableAndGames(Event.Tournament table, int width) {
    List<String> lines = new ArrayList<>(table(table, width));
    table.games().stream()
        .filter(game -> game.round() == table.round())
        .map(TournamentSentences::game)
        .forEach(lines::add);
    return lines;
  }

  static List<String> table(Event.Tournament table, int width) {
    if (table.players().isEmpty()) {
      return List.of("Nobody has entered.");
    }
    String layout = width < WIDE ? "%3s %6s %5$s%6$s" : "%3s %6s %8s %6s %s%s";
    List<String> lines = new ArrayList<>();
    lines.add(heading(table));
    lines.add(layout.formatted("#", "points", "Buchholz", "S-B", " ", "name"));
    for (Table.Row row : table.players()) {
      // The mark has a column of its own, so that no guest can put it into a name.
      lines.add(
          layout.formatted(
              row.rank(),
              points(row.points()),
              points(row.buchholz()),
              points(row.sonnebornBerger()),
              row.registered() == null ? " " : "*",
              row.name() + absence(row)));
    }
    if (table.players().stream().anyMatch(row -> row.registered() != null)) {
      lines.add("* is a registered name.");
    }
    return List.copyOf(lines);
  }

  private static String absence(Table.Row row) {
    if (row.absent() != null) {
      return " (" + row.absent().name().toLowerCase(Locale.ROOT) + ")";
    }
    return row.offline() == null ? "" : " (not connected)";
  }

  private static String heading(Event.Tournament table) {
    return switch (table.status()) {
      case OPEN -> "The entrants so far:";
      case PLAYING ->
          (running(table) == 0 && table.round() > 0 ? "The table after " : "The table in ")
              + round(table)
              + ":";
      case OVER -> "The final table:";
    };
  }

  static String round(Event.Tournament table) {
    return round(Math.max(1, table.round()), table.rounds());
  }

  /** Empty for a seat in any other game than a tournament's. */
  static Optional<String> round(Event.Joined seat) {
    return seat.round() == null || seat.rounds() == null
        ? Optional.empty()
        : Optional.of(round(seat.round(), seat.rounds()));
  }

  private static String round(int round, int rounds) {
    return "round " + round + " of " + rounds;
  }

  static long running(Event.Tournament table) {
    return table.games().stream().filter(game -> game.winner() == null).count();
  }

  static String game(Table.Pair game) {
    String names = "  " + String.join(" - ", game.names());
    if (game.winner() == null) {
      return names + (game.room() == null ? "" : ", in room " + game.room());
    }
    String score =
        switch (game.winner()) {
          case 1 -> "1 : 0";
          case 2 -> "0 : 1";
          default -> game.forfeit() == null ? "0.5 : 0.5" : "0 : 0";
        };
    return names + ", " + score + (game.forfeit() == null ? "" : " by forfeit");
  }

  static String ending(Event.Tournament table) {
    List<String> best =
        table.players().stream().filter(row -> row.rank() == 1).map(Table.Row::name).toList();
    if (table.games().isEmpty() || best.isEmpty()) {
      return "The tournament is over, without a game.";
    }
    return "The tournament is over. "
        + String.join(" and ", best)
        + (best.size() == 1 ? " wins!" : " share the first place!");
  }

  private static String points(double points) {
    return BigDecimal.valueOf(points).stripTrailingZeros().toPlainString();
  }
}
