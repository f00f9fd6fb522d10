package nmk.protocol.files;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nmk.protocol.files.TextFile.Line;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Event.Moved;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Play;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Result;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import nmk.protocol.message.TimeControl;
import org.jspecify.annotations.Nullable;

/**
 * Piskvork's format for five in a row: {@code Piskvorky WIDTHxHEIGHT, A:B, S}, then {@code
 * x,y,milliseconds} for each move, counted from 1. A and B are 0 for people, and S is who starts.
 * The Gomocup ends it with the winner (1 for X, 2 for O, 0 for a draw) and the league: {@code
 * 2,Renju}.
 */
final class PsqFile {
  private static final int K = 5;

  private static final Pattern HEADER =
      Pattern.compile("(?i)Piskvorky ?(\\d{1,9}) ?x ?(\\d{1,9}) ?, ?\\d++ ?: ?\\d++ ?, ?([01])");
  private static final Pattern MOVE =
      Pattern.compile("(\\d{1,9}) ?, ?(\\d{1,9})(?: ?, ?(?:-?\\d++)?)?");

  /** After the moves: how the game ended, which a tournament's name may follow. */
  private static final Pattern CODE = Pattern.compile("-?\\d++(?:,[\\p{L}\\uFFFD][^,]++)?");

  private static final Pattern ENDING = Pattern.compile("(-?\\d{1,9}),([\\p{L}\\uFFFD][^,]++)");

  /**
   * After the moves: an engine. A line without letters, or with commas, is a damaged move. The
   * letters of a Windows code page come as U+FFFD.
   */
  private static final Pattern NAME =
      Pattern.compile("(?=[^\\p{L}\\uFFFD]*+[\\p{L}\\uFFFD])[^,]++");

  private PsqFile() {}

  static GameRecord parse(TextFile file) throws BadFileException {
    List<Line> lines = file.lines();
    Line top = lines.getFirst();
    Matcher header = HEADER.matcher(top.text());
    if (!header.matches()) {
      throw expected(file, top, "a heading such as \"Piskvorky 15x15, 0:0, 0\"");
    }
    Size size = size(file, top, header);
    int first = number(header, 3) + 1;

    List<Cell> moves = new ArrayList<>();
    for (Line line : lines.subList(1, lines.size())) {
      Matcher move = MOVE.matcher(line.text());
      if (!move.matches()) {
        break;
      }
      int x = number(move, 1);
      int y = number(move, 2);
      if (x < 1 || x > size.cols() || y < 1 || y > size.rows()) {
        throw expected(file, line, "a cell from 1,1 to " + size.cols() + "," + size.rows());
      }
      moves.add(new Cell(y - 1, x - 1));
    }

    List<String> names = names(file, lines.subList(1 + moves.size(), lines.size()));
    Matcher ending = ENDING.matcher(lines.getLast().text());
    boolean ends = ending.matches();
    Setup.Nmk setup = new Setup.Nmk(size, ends ? Leagues.rulesOf(ending.group(2)) : Rules.FREE);
    Result result = ends ? result(number(ending, 1), first) : null;
    return new Transcript(setup, first, names, moves, result).toRecord();
  }

  private static @Nullable Result result(int code, int first) {
    return switch (code) {
      case 0 -> Result.of(Seats.NONE, Result.Reason.AWARDED);
      case 1, 2 -> Result.of(code == 1 ? first : Seats.other(first), Result.Reason.AWARDED);
      default -> null;
    };
  }

  private static int code(@Nullable Result result, int first) {
    return result == null
        ? -1
        : result.winner() == Seats.NONE ? 0 : result.winner() == first ? 1 : 2;
  }

  private static Size size(TextFile file, Line top, Matcher header) throws BadFileException {
    try {
      return new Size(number(header, 2), number(header, 1), K);
    } catch (IllegalArgumentException _) {
      throw expected(
          file, top, "a board that holds five in a row, at most " + Size.MAX_SIDE + " a side");
    }
  }

  /** Piskvork stops at a damaged move. Here it is an error, since the rest would be lost unseen. */
  private static List<String> names(TextFile file, List<Line> rest) throws BadFileException {
    if (rest.isEmpty()) {
      return Transcript.UNNAMED;
    }
    Line next = rest.getFirst();
    if (!(is(NAME, next) || is(CODE, next)) || rest.stream().anyMatch(line -> is(MOVE, line))) {
      throw expected(file, next, "a move such as 8,8,0");
    }
    boolean named = rest.size() >= 2 && is(NAME, next) && is(NAME, rest.get(1));
    return named ? List.of(next.text(), rest.get(1).text()) : names(file, List.of());
  }

  static String format(String name, GameRecord game) throws BadFileException {
    Size size = game.setup() instanceof Setup.Nmk nmk ? nmk.size() : null;
    if (size == null || size.k() != K) {
      throw new BadFileException(name, ".psq holds only five in a row; save this game as .json");
    }
    int first = Transcript.seatOfX(game);
    StringBuilder text = new StringBuilder("Piskvorky ");
    text.append(size.cols() + "x" + size.rows() + ", 0:0, " + (first - 1) + "\n");
    for (int i = 0; i < game.moves().size(); i++) {
      Play play = game.moves().get(i).effect().play();
      text.append((play.col() + 1) + "," + (play.row() + 1) + "," + millis(game, i) + "\n");
    }
    if (game.setup() instanceof Setup.Nmk nmk && !nmk.rules().isFree()) {
      text.append(code(game.result(), first) + "," + Leagues.nameOf(nmk.rules()) + "\n");
    }
    return text.toString();
  }

  /** How long a move took. Only a game with a clock shows that. */
  private static long millis(GameRecord game, int index) {
    TimeControl control = game.settings().clock();
    Moved move = game.moves().get(index);
    List<Long> after = move.clocks();
    if (control == null || after == null) {
      return 0;
    }
    List<Long> before = index == 0 ? null : game.moves().get(index - 1).clocks();
    long had = before == null ? control.seconds() * 1000L : before.get(move.seat() - 1);
    return Math.max(0, had + control.increment() * 1000L - after.get(move.seat() - 1));
  }

  private static boolean is(Pattern form, Line line) {
    return form.matcher(line.text()).matches();
  }

  private static int number(Matcher match, int group) {
    return Integer.parseInt(match.group(group));
  }

  private static BadFileException expected(TextFile file, Line line, String wanted) {
    String found = line.text().isEmpty() ? "nothing" : Printable.quote(line.text());
    return file.error(line.number(), "expected " + wanted + ", found " + found);
  }
}
