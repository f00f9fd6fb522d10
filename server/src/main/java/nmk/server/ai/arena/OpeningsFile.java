package nmk.server.ai.arena;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nmk.protocol.files.BadFileException;
import nmk.protocol.files.TextFile;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Printable;
import nmk.server.game.nmk.Mark;
import nmk.server.game.nmk.Position;
import nmk.server.game.nmk.Swap2;

/** An opening a line: its moves as {@code row,col} from 0, with spaces between, X first. */
public final class OpeningsFile {
  private static final Pattern MOVE = Pattern.compile("(\\d{1,9}),(\\d{1,9})");

  private OpeningsFile() {}

  public static List<List<Cell>> parse(TextFile file, Position empty, boolean swap2)
      throws BadFileException {
    List<List<Cell>> openings = new ArrayList<>();
    for (TextFile.Line line : file.lines()) {
      List<Cell> opening = opening(file, line, empty.copy());
      if (swap2 && opening.size() != Swap2.FIRST_CHOICE) {
        throw file.error(
            line.number(), "an opening of swap2 has three stones, not " + opening.size());
      }
      openings.add(opening);
    }
    if (openings.isEmpty()) {
      throw file.error("there is no opening in this file");
    }
    return openings;
  }

  private static List<Cell> opening(TextFile file, TextFile.Line line, Position position)
      throws BadFileException {
    List<Cell> moves = new ArrayList<>();
    for (String word : line.text().replaceAll(" ?, ?", ",").split(" ", -1)) {
      Matcher move = MOVE.matcher(word);
      if (!move.matches()) {
        throw file.error(
            line.number(), "expected moves such as 4,6 6,3 but found " + Printable.quote(word));
      }
      Cell cell = new Cell(Integer.parseInt(move.group(1)), Integer.parseInt(move.group(2)));
      if (!position.contains(cell)) {
        throw file.error(line.number(), word + " is off the board " + position.size());
      }
      if (position.at(cell) != Mark.EMPTY) {
        throw file.error(line.number(), word + " is played twice");
      }
      if (position.foulAt(cell) != null) {
        throw file.error(line.number(), word + " is a foul");
      }
      position.play(cell);
      if (position.status() != Position.Status.OPEN) {
        throw file.error(line.number(), "the game is over after " + word);
      }
      moves.add(cell);
    }
    return moves;
  }
}
