package nmk.protocol.files;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Locale;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Table;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;

/** A tournament's table and results, for a spreadsheet. */
public final class TournamentCsv {
  /** Where the separator is a semicolon, only quotes keep a name that holds one in its cell. */
  private static final CSVFormat FORMAT =
      CSVFormat.DEFAULT.builder().setQuoteMode(QuoteMode.NON_NUMERIC).get();

  /** Without it, Excel does not read UTF-8. */
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private TournamentCsv() {}

  public static String table(List<Table.Row> rows) {
    StringBuilder csv = new StringBuilder(BYTE_ORDER_MARK);
    add(csv, "rank", "name", "points", "buchholz", "sonneborn_berger", "registered", "absent");
    for (Table.Row row : rows) {
      add(
          csv,
          row.rank(),
          text(row.name()),
          row.points(),
          row.buchholz(),
          row.sonnebornBerger(),
          row.registered() == null ? "no" : "yes",
          row.absent() == null ? "" : row.absent().name().toLowerCase(Locale.ROOT));
    }
    return csv.toString();
  }

  public static String results(List<Table.Pair> games, List<Table.Bye> byes) {
    StringBuilder csv = new StringBuilder(BYTE_ORDER_MARK);
    add(csv, "round", "first", "second", "first_points", "second_points", "note", "room");
    for (Table.Pair game : games) {
      add(
          csv,
          game.round(),
          text(game.names().getFirst()),
          text(game.names().getLast()),
          points(game, 1),
          points(game, 2),
          game.winner() == null ? "running" : game.forfeit() == null ? "" : "forfeit",
          text(requireNonNullElse(game.room(), "")));
    }
    byes.forEach(bye -> add(csv, bye.round(), text(bye.name()), "", 1.0, "", "bye", ""));
    return csv.toString();
  }

  private static Object points(Table.Pair game, int seat) {
    Integer winner = game.winner();
    if (winner == null) {
      return "";
    }
    return winner == Seats.NONE && game.forfeit() != null ? 0.0 : Seats.points(winner, seat);
  }

  /** Quotes do not stop a spreadsheet from taking "=1+1" for a formula, or "007" for a number. */
  private static String text(String name) {
    return name.isEmpty() || Character.isLetter(name.codePointAt(0)) ? name : "'" + name;
  }

  private static void add(StringBuilder csv, Object... cells) {
    csv.append(FORMAT.format(cells)).append(FORMAT.getRecordSeparator());
  }
}
