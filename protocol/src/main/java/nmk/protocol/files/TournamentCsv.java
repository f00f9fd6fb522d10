package nmk.protocol.files;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import nmk.protocol.message.Event;
import nmk.protocol.message.Request;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Table;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;

/** A tournament's table and results, for a spreadsheet. */
public final class TournamentCsv {
  private static final CSVFormat FORMAT =
      CSVFormat.DEFAULT.builder().setQuoteMode(QuoteMode.NON_NUMERIC).get();

  /** Without it, Excel does not read UTF-8. */
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  /** What a spreadsheet would take for a formula, a number, a truth value or a date. */
  private static final Pattern NOT_TEXT =
      Pattern.compile(
          "\\P{L}|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\\p{L}*[ ./-]*\\d",
          Pattern.CASE_INSENSITIVE);

  /** Where a semicolon is the separator, it begins a new cell even within a name's quotes. */
  private static final Pattern BEFORE_A_FORMULA = Pattern.compile(";(?=[\\s\"]*[=+@-])");

  private TournamentCsv() {}

  /** All results would not fit one event, so a part has those of one round, from 1. */
  public static Event.Exported part(Request.Export.Sheet sheet, Event.Tournament table, int round) {
    return switch (sheet) {
      case TABLE -> new Event.Exported(table(table.players()), null);
      case RESULTS ->
          new Event.Exported(
              results(round, table.games(), table.byes()), round < table.round() ? round : null);
    };
  }

  static String table(List<Table.Row> rows) {
    StringBuilder csv = new StringBuilder(BYTE_ORDER_MARK);
    add(csv, "rank", "name", "points", "buchholz", "sonneborn_berger", "registered", "absent");
    for (Table.Row row : rows) {
      add(
          csv,
          row.rank(),
          text(row.name()),
          number(row.points()),
          number(row.buchholz()),
          number(row.sonnebornBerger()),
          row.registered() == null ? "no" : "yes",
          row.absent() == null ? "" : row.absent().name().toLowerCase(Locale.ROOT));
    }
    return csv.toString();
  }

  /** Each side has a column for its points, since "1-0" would become a date. */
  static String results(int round, List<Table.Pair> games, List<Table.Bye> byes) {
    StringBuilder csv = new StringBuilder();
    if (round == 1) {
      csv.append(BYTE_ORDER_MARK);
      add(csv, "round", "first", "second", "first_points", "second_points", "note", "room");
    }
    for (Table.Pair game : games.stream().filter(each -> each.round() == round).toList()) {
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
    byes.stream()
        .filter(bye -> bye.round() == round)
        .forEach(bye -> add(csv, round, text(bye.name()), "", 1, "", "bye", ""));
    return csv.toString();
  }

  private static Object points(Table.Pair game, int seat) {
    Integer winner = game.winner();
    if (winner == null) {
      return "";
    }
    return number(winner == Seats.NONE && game.forfeit() != null ? 0 : Seats.points(winner, seat));
  }

  /** Whole points have no ".0", which is text where decimals are written with a comma. */
  private static Object number(double value) {
    return value == Math.rint(value) ? (Object) (long) value : (Object) value;
  }

  /** Quotes do not stop a spreadsheet from taking "=1+1" for a formula, or "007" for a number. */
  private static String text(String name) {
    String safe = BEFORE_A_FORMULA.matcher(name).replaceAll(";'");
    return NOT_TEXT.matcher(name).lookingAt() ? "'" + safe : safe;
  }

  private static void add(StringBuilder csv, Object... cells) {
    csv.append(FORMAT.format(cells)).append(FORMAT.getRecordSeparator());
  }
}
