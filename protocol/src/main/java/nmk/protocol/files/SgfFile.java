package nmk.protocol.files;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nmk.protocol.files.SgfMainLine.Property;
import nmk.protocol.message.Cell;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Play;
import nmk.protocol.message.Player;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Result;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import org.jspecify.annotations.Nullable;

/**
 * Five in a row in the Smart Game Format. A point is two letters, the column and then the row, from
 * {@code aa} at the top left. Black is X.
 */
final class SgfFile {
  private static final int K = 5;
  private static final String AXIS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  private static final int MOVES_IN_A_LINE = 10;

  /** Up to this side, {@code tt} is a pass. */
  private static final int GO_SIDE = 19;

  private static final Pattern SIDES = Pattern.compile("(\\d{1,9})(?: ?: ?(\\d{1,9}))?");
  private static final Pattern WIN = Pattern.compile("([BW])\\+(.*+)");

  /** Renju servers name the rule of the opening in place of the game. */
  private static final Pattern RENJU_OPENING =
      Pattern.compile("\\brif\\b|yamaguchi|soosyrv|soosõrv|taraguchi|tarannikov|sakata");

  private final TextFile file;
  private final List<Property> properties;

  private SgfFile(TextFile file, List<Property> properties) {
    this.file = file;
    this.properties = properties;
  }

  static GameRecord parse(TextFile file, OptionalInt number) throws BadFileException {
    SgfFile game = new SgfFile(file, SgfMainLine.read(file, number));
    Size size = game.size();
    List<String> names = List.of(game.name("PB", 1), game.name("PW", 2));
    return new Transcript(
            new Setup.Nmk(size, game.rules()), 1, names, game.cells(size), game.result())
        .toRecord();
  }

  private Size size() throws BadFileException {
    String kind = text("GM").orElse("4");
    String side = kind.equals("1") ? String.valueOf(GO_SIDE) : "15";
    String sides = text("SZ").orElse(side);
    // Renju players use editors for Go, which write 1, and their servers write 5.
    if (!kind.equals("4") && !(kind.matches("[15]") && sides.equals("15"))) {
      throw file.error(
          "this is another game than five in a row: its GM is "
              + Printable.quote(kind)
              + ", not 4");
    }
    Matcher numbers = SIDES.matcher(sides);
    if (numbers.matches()) {
      int cols = Integer.parseInt(numbers.group(1));
      int rows = numbers.group(2) == null ? cols : Integer.parseInt(numbers.group(2));
      if (fits(rows, cols)) {
        return new Size(rows, cols, K);
      }
    }
    throw file.error(
        "expected a board (SZ) that holds five in a row, at most %s a side, found %s"
            .formatted(AXIS.length(), Printable.quote(sides)));
  }

  private static boolean fits(int rows, int cols) {
    int longer = Math.max(rows, cols);
    return Math.min(rows, cols) >= 1 && longer >= K && longer <= AXIS.length();
  }

  /** The numbers are those of the Gomocup's protocol, which c-gomoku-cli writes. */
  private Rules rules() {
    String rule = text("RU").orElse("").toLowerCase(Locale.ROOT);
    return switch (rule) {
      case "1" -> Rules.EXACT;
      case "4" -> Rules.RENJU;
      case "9" -> Rules.CARO;
      default -> RENJU_OPENING.matcher(rule).find() ? Rules.RENJU : Leagues.rulesOf(rule);
    };
  }

  private String name(String property, int seat) {
    return text(property).map(Printable::of).orElse(Seats.name(seat));
  }

  private @Nullable Result result() {
    String told = text("RE").orElse("").toUpperCase(Locale.ROOT);
    Matcher win = WIN.matcher(told);
    if (!win.matches()) {
      return told.matches("0|DRAW") ? Result.of(Seats.NONE, Result.Reason.AWARDED) : null;
    }
    Result.Reason reason =
        switch (win.group(2)) {
          case "R", "RESIGN" -> Result.Reason.RESIGN;
          case "T", "TIME" -> Result.Reason.TIME;
          default -> Result.Reason.AWARDED;
        };
    return Result.of(win.group(1).equals("B") ? 1 : 2, reason);
  }

  private List<Cell> cells(Size size) throws BadFileException {
    List<Cell> cells = setUpStones(size);
    boolean moved = false;
    for (Property property : properties) {
      String due = cells.size() % 2 == 0 ? "B" : "W";
      switch (property.name()) {
        case "B", "W" -> {
          if (!isPass(property, size)) {
            if (!property.name().equals(due)) {
              throw error(property, "the sides must take turns, black first and without a pass");
            }
            add(cells, cell(property, property.value().strip(), size), property, size);
            moved = true;
          }
        }
        case "AB", "AW", "AE" -> {
          if (moved || property.name().equals("AE")) {
            throw error(property, "stones can only be added, and only before the first move");
          }
        }
        case "PL" -> {
          if (property.value().equals(due.equals("B") ? "W" : "B") && !moved) {
            throw error(property, "by the number of stones, the other side is to move");
          }
        }
        default -> {}
      }
    }
    return cells;
  }

  /** Stones that are set up before the first move count as played by turns. */
  private List<Cell> setUpStones(Size size) throws BadFileException {
    List<Cell> black = new ArrayList<>();
    List<Cell> white = new ArrayList<>();
    for (Property property : properties) {
      if (property.name().matches("[BW]") && !isPass(property, size)) {
        break;
      }
      if (property.name().equals("AB") || property.name().equals("AW")) {
        addRectangle(property.name().equals("AB") ? black : white, property, size);
      }
    }
    if (black.size() != white.size() && black.size() != white.size() + 1) {
      throw file.error(
          "%s black and %s white stones are set up, which cannot have been played by turns"
              .formatted(black.size(), white.size()));
    }
    List<Cell> cells = new ArrayList<>();
    for (int i = 0; i < black.size() + white.size(); i++) {
      cells.add((i % 2 == 0 ? black : white).get(i / 2));
    }
    return cells;
  }

  /** A value is one point, or two corners with a colon between them. */
  private void addRectangle(List<Cell> stones, Property property, Size size)
      throws BadFileException {
    String[] corners = property.value().strip().split(":", 2);
    Cell from = cell(property, corners[0], size);
    Cell to = cell(property, corners[corners.length - 1], size);
    for (int row = Math.min(from.row(), to.row()); row <= Math.max(from.row(), to.row()); row++) {
      for (int col = Math.min(from.col(), to.col()); col <= Math.max(from.col(), to.col()); col++) {
        add(stones, new Cell(row, col), property, size);
      }
    }
  }

  private void add(List<Cell> cells, Cell cell, Property property, Size size)
      throws BadFileException {
    if (cells.size() >= size.rows() * size.cols()) {
      throw error(property, "there are more stones than points");
    }
    cells.add(cell);
  }

  private static boolean isPass(Property move, Size size) {
    return move.value().isBlank()
        || (move.value().equals("tt") && Math.max(size.rows(), size.cols()) <= GO_SIDE);
  }

  private Cell cell(Property property, String point, Size size) throws BadFileException {
    int col = point.length() == 2 ? AXIS.indexOf(point.charAt(0)) : -1;
    int row = point.length() == 2 ? AXIS.indexOf(point.charAt(1)) : -1;
    if (col < 0 || col >= size.cols() || row < 0 || row >= size.rows()) {
      Cell corner = new Cell(size.rows() - 1, size.cols() - 1);
      throw error(property, "expected a point from aa to " + spell(corner));
    }
    return new Cell(row, col);
  }

  /** The first value of a property, on one line, unless it is blank. */
  private Optional<String> text(String name) {
    return properties.stream()
        .filter(property -> property.name().equals(name))
        .findFirst()
        .map(property -> TextFile.tidy(property.value().replaceAll("\\R", " ")))
        .filter(value -> !value.isEmpty());
  }

  private BadFileException error(Property property, String cause) {
    String written = property.name() + "[" + property.value() + "]";
    return file.errorAt(property.offset(), "at " + Printable.quote(written) + ", " + cause);
  }

  static String format(String name, GameRecord game) throws BadFileException {
    if (!(game.setup() instanceof Setup.Nmk(Size size, Rules rules))
        || size == null
        || size.k() != K
        || !fits(size.rows(), size.cols())) {
      throw new BadFileException(
          name,
          ".sgf holds only five in a row, on at most %s a side; save this game as .json"
              .formatted(AXIS.length()));
    }
    int black = Transcript.seatOfX(game);
    StringBuilder text = new StringBuilder("(;FF[4]GM[4]CA[UTF-8]");
    text.append("SZ[" + size.cols() + (size.rows() == size.cols() ? "" : ":" + size.rows()) + "]");
    text.append("RU[" + Leagues.nameOf(rules) + "]");
    text.append("PB[" + escapedName(game, black) + "]");
    text.append("PW[" + escapedName(game, Seats.other(black)) + "]");
    if (game.result() != null) {
      text.append("RE[" + spell(game.result(), black) + "]");
    }
    for (int i = 0; i < game.moves().size(); i++) {
      text.append(i % MOVES_IN_A_LINE == 0 ? "\n;" : ";").append(i % 2 == 0 ? "B[" : "W[");
      text.append(spell(game.moves().get(i).effect().play())).append(']');
    }
    return text.append(")\n").toString();
  }

  private static String escapedName(GameRecord game, int seat) {
    String name =
        game.players().stream()
            .filter(player -> player.seat() == seat)
            .map(Player::name)
            .findFirst()
            .orElse(Seats.name(seat));
    return TextFile.tidy(name).replace("\\", "\\\\").replace("]", "\\]");
  }

  private static String spell(Result result, int black) {
    if (result.winner() == Seats.NONE) {
      return "0";
    }
    return (result.winner() == black ? "B+" : "W+")
        + switch (result.reason()) {
          case RESIGN -> "R";
          case TIME -> "T";
          default -> "";
        };
  }

  private static String spell(Play play) {
    return String.valueOf(AXIS.charAt(play.col())) + AXIS.charAt(play.row());
  }
}
