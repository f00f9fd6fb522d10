package nmk.protocol.files;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nmk.protocol.board.Notation;
import nmk.protocol.files.TextFile.Line;
import nmk.protocol.message.Cell;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Result;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import org.jspecify.annotations.Nullable;

/**
 * A game as its moves alone: {@code h8i9j10}, or {@code 1. h8 i9 2. j10 1-0}. A line such as {@code
 * 6-7-4 exact} may come first.
 *
 * <p>Many programs count rows from the bottom, and nothing in a string says so. Each cell keeps its
 * name, so that talk about the game still fits. At worst the board is drawn upside down.
 */
public final class MoveString {
  private static final String BOARD = "\\d{1,3}-\\d{1,3}-\\d{1,3}";
  private static final Pattern HEADING =
      Pattern.compile("(?i)(" + BOARD + ")(?: (exact|renju|caro))?");
  private static final Pattern START =
      Pattern.compile("(?i)\"?(?:\\d{1,9}[.)] ?)?[a-z]{1,2}\\d.*+");

  /** Between the moves stand separators, and the moves' numbers. */
  private static final Pattern TOKEN =
      Pattern.compile("(?i)([a-z]{1,2}\\d{1,3}+)(?!\\d)|[ ,;.\"-]++|\\d{1,9}[.)]");

  private static final Pattern RESULT = Pattern.compile("(?:^| )(1-0|0-1|1/2-1/2|\\*)$");

  private MoveString() {}

  /** Whether a line begins with a move. */
  public static boolean begins(String text) {
    return START.matcher(text).matches();
  }

  /**
   * The cells in one line.
   *
   * @throws IllegalArgumentException with the cause as its message
   */
  public static List<Cell> cells(String text, Size size) {
    List<Cell> cells = new ArrayList<>();
    Matcher token = TOKEN.matcher(text);
    for (int at = 0; at < text.length(); at = token.end()) {
      if (!token.region(at, text.length()).lookingAt()) {
        throw new IllegalArgumentException(
            "expected a move such as h8, found " + Printable.quote(text.substring(at)));
      }
      if (token.group(1) != null) {
        cells.add(cell(token.group(1), size));
        checkRoom(cells, size);
      }
    }
    return cells;
  }

  private static Cell cell(String name, Size size) {
    Cell cell = Notation.parse(name).orElseThrow();
    if (cell.row() < 0 || cell.row() >= size.rows() || cell.col() >= size.cols()) {
      throw new IllegalArgumentException(name + " is off the board " + size);
    }
    return cell;
  }

  private static void checkRoom(List<Cell> cells, Size size) {
    if (cells.size() > size.rows() * size.cols()) {
      throw new IllegalArgumentException("there are more moves than cells on the board " + size);
    }
  }

  static boolean isIn(List<Line> lines) {
    int first = hasHeading(lines) ? 1 : 0;
    return lines.size() > first && begins(lines.get(first).text());
  }

  private static boolean hasHeading(List<Line> lines) {
    return !lines.isEmpty() && HEADING.matcher(lines.getFirst().text()).matches();
  }

  /** {@code board} is for a string without a heading. */
  static GameRecord parse(TextFile file, Size board) throws BadFileException {
    List<Line> lines = file.lines();
    boolean headed = hasHeading(lines);
    int at = lines.getFirst().number();
    try {
      Setup.Nmk setup = headed ? setup(lines.getFirst().text()) : new Setup.Nmk(board);
      Size size = setup.size() == null ? board : setup.size();
      List<Cell> cells = new ArrayList<>();
      Result result = null;
      for (Line line : lines.subList(headed ? 1 : 0, lines.size())) {
        at = line.number();
        String moves = line.text();
        Matcher ending = RESULT.matcher(moves);
        if (line.equals(lines.getLast()) && ending.find()) {
          result = result(ending.group(1));
          moves = moves.substring(0, ending.start());
        }
        cells.addAll(cells(moves, size));
        checkRoom(cells, size);
      }
      return new Transcript(setup, 1, Transcript.UNNAMED, cells, result).toRecord();
    } catch (IllegalArgumentException e) {
      throw file.error(at, String.valueOf(e.getMessage()));
    }
  }

  private static Setup.Nmk setup(String heading) {
    String[] words = heading.toLowerCase(Locale.ROOT).split(" ", 2);
    Rules rules =
        Rules.ALL.stream()
            .filter(each -> each.suffix().strip().equals(words.length == 1 ? "" : words[1]))
            .findFirst()
            .orElseThrow();
    return new Setup.Nmk(Sizes.parse(words[0]), rules);
  }

  private static @Nullable Result result(String score) {
    return switch (score) {
      case "1-0" -> Result.of(1, Result.Reason.AWARDED);
      case "0-1" -> Result.of(2, Result.Reason.AWARDED);
      case "1/2-1/2" -> Result.of(Seats.NONE, Result.Reason.AWARDED);
      default -> null;
    };
  }

  /** The moves' line has nothing else in it, so that other programs take it as it is. */
  static String format(String name, GameRecord game) throws BadFileException {
    if (!(game.setup() instanceof Setup.Nmk nmk)) {
      throw new BadFileException(name, ".pos holds only K in a row; save this game as .json");
    }
    if (game.moves().isEmpty()) {
      throw new BadFileException(name, ".pos holds only moves, and this game has none");
    }
    String heading = nmk.size() + nmk.rules().withoutSwap2().suffix();
    String moves =
        game.moves().stream()
            .map(move -> Notation.LETTERS.spell(move.effect().play()).toLowerCase(Locale.ROOT))
            .collect(joining());
    return (heading.equals(Size.GOMOKU.toString()) ? "" : heading + "\n") + moves + "\n";
  }
}
