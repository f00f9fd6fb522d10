package nmk.server.store.sqlite;

import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nmk.server.store.sql.Sql;

/**
 * The first line of a journal row since format 3, by which a start sees that something is missing.
 *
 * @param wholeFrom the id of a row from which on the journal has every row
 * @param next the id of the row after this one
 * @param lines how many lines follow in this row
 */
record RowHeader(long wholeFrom, long next, long lines) {
  private static final String WORD = "commit ";
  private static final Pattern LINE = Pattern.compile(WORD + "(\\d{1,18}) (\\d{1,18}) (\\d{1,18})");
  private static final String START = "coalesce(substr(entries, 1, 64), '')";
  private static final String LINE_ENDS =
      "length(CAST(entries AS BLOB)) - length(CAST(replace(entries, char(10), '') AS BLOB))";

  String line() {
    return WORD + wholeFrom + " " + next + " " + lines + "\n";
  }

  static Optional<RowHeader> startOf(String text) {
    Matcher line = LINE.matcher(text);
    return line.lookingAt()
        ? Optional.of(new RowHeader(number(line, 1), number(line, 2), number(line, 3)))
        : Optional.empty();
  }

  private static long number(Matcher line, int group) {
    return Long.parseLong(line.group(group));
  }

  static Optional<RowHeader> ofLastRow(Sql sql) throws SQLException {
    List<String> last =
        sql.query(
            "SELECT " + START + " FROM journal ORDER BY id DESC LIMIT 1", row -> row.getString(1));
    return last.stream().findFirst().flatMap(RowHeader::startOf);
  }

  /** Whether a row, or a line of one, is missing before the journal's end. */
  static boolean showAGap(Sql sql) throws SQLException {
    var run =
        new Object() {
          long from;
          long next = -1;
          long promisedFrom = Long.MAX_VALUE;
        };
    sql.forEach(
        "SELECT id, " + START + ", " + LINE_ENDS + " FROM journal ORDER BY id",
        row -> {
          long id = row.getLong(1);
          RowHeader header = startOf(row.getString(2)).orElse(null);
          if (header == null || row.getLong(3) <= header.lines) {
            run.from = id + 1;
          } else if (id != run.next) {
            run.from = id;
          }
          if (header != null) {
            run.next = header.next;
            run.promisedFrom = header.wholeFrom;
          }
        });
    return run.from > run.promisedFrom;
  }
}
