package nmk.server.ai.arena;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nmk.protocol.board.Notation;
import nmk.protocol.files.BadFileException;
import nmk.protocol.files.MoveString;
import nmk.protocol.files.TextFile;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Size;
import nmk.server.game.nmk.Mark;
import nmk.server.game.nmk.Position;
import nmk.server.game.nmk.Swap2;

/**
 * An opening a line, X first. Its moves are {@code row,col} from 0 with spaces between them, or
 * names such as {@code h8i9}, or the Gomocup's {@code x,y} from the centre with commas between
 * them.
 */
public final class OpeningsFile {
  private static final Pattern MOVE = Pattern.compile("(\\d{1,9}),(\\d{1,9})");
  private static final Pattern OFFSET = Pattern.compile("[-+]?\\d{1,9}");
  private static final Pattern COMMA = Pattern.compile(" ?, ?");

  /** A move, and what a message calls it. */
  private record Move(Cell cell, String name) {}

  private OpeningsFile() {}

  public static List<List<Cell>> parse(TextFile file, Position empty, boolean swap2)
      throws BadFileException {
    List<TextFile.Line> lines =
        file.lines().stream().filter(line -> !line.text().matches("[, ]+")).toList();
    // A single stone looks the same either way, so the whole file decides.
    boolean offsets = lines.stream().anyMatch(line -> canOnlyBeOffsets(line.text()));
    List<List<Cell>> openings = new ArrayList<>();
    for (TextFile.Line line : lines) {
      try {
        List<Cell> opening = played(moves(line.text(), offsets, empty.size()), empty.copy());
        if (swap2 && opening.size() != Swap2.FIRST_CHOICE) {
          throw new IllegalArgumentException(
              "an opening of swap2 has three stones, not " + opening.size());
        }
        openings.add(opening);
      } catch (IllegalArgumentException e) {
        throw file.error(line.number(), String.valueOf(e.getMessage()));
      }
    }
    if (openings.isEmpty()) {
      throw file.error("there is no opening in this file");
    }
    return openings;
  }

  private static boolean canOnlyBeOffsets(String line) {
    List<String> numbers = List.of(COMMA.split(line, 0));
    return numbers.stream().allMatch(OFFSET.asMatchPredicate())
        && (numbers.size() > 2 || line.contains("-"));
  }

  private static List<Move> moves(String line, boolean offsets, Size size) {
    if (MoveString.begins(line)) {
      return MoveString.cells(line, size).stream()
          .map(cell -> new Move(cell, Notation.LETTERS.spell(cell)))
          .toList();
    }
    return offsets ? fromCentre(line, size) : fromCorner(line);
  }

  private static List<Move> fromCentre(String line, Size size) {
    List<String> numbers = List.of(COMMA.split(line, 0));
    if (numbers.size() % 2 != 0 || !numbers.stream().allMatch(OFFSET.asMatchPredicate())) {
      throw new IllegalArgumentException(
          "expected pairs of offsets from the centre, such as 0,0, 1,-2 but found "
              + Printable.quote(line));
    }
    List<Move> moves = new ArrayList<>();
    for (int i = 0; i < numbers.size(); i += 2) {
      int x = Integer.parseInt(numbers.get(i));
      int y = Integer.parseInt(numbers.get(i + 1));
      Cell cell = new Cell(size.rows() / 2 + y, size.cols() / 2 + x);
      moves.add(new Move(cell, x + "," + y + " from the centre"));
    }
    return moves;
  }

  private static List<Move> fromCorner(String line) {
    List<Move> moves = new ArrayList<>();
    for (String word : COMMA.matcher(line).replaceAll(",").split(" ", -1)) {
      Matcher move = MOVE.matcher(word);
      if (!move.matches()) {
        throw new IllegalArgumentException(
            "expected moves such as \"4,6 6,3\", \"0,0, 1,-2\" or \"h8i9\", found "
                + Printable.quote(line));
      }
      Cell cell = new Cell(Integer.parseInt(move.group(1)), Integer.parseInt(move.group(2)));
      moves.add(new Move(cell, word));
    }
    return moves;
  }

  private static List<Cell> played(List<Move> moves, Position position) {
    for (Move move : moves) {
      if (!position.contains(move.cell())) {
        throw new IllegalArgumentException(move.name() + " is off the board " + position.size());
      }
      if (position.at(move.cell()) != Mark.EMPTY) {
        throw new IllegalArgumentException(move.name() + " is played twice");
      }
      if (position.foulAt(move.cell()) != null) {
        throw new IllegalArgumentException(move.name() + " is a foul");
      }
      position.play(move.cell());
      if (position.status() != Position.Status.OPEN) {
        throw new IllegalArgumentException("the game is over after " + move.name());
      }
    }
    return moves.stream().map(Move::cell).toList();
  }
}
