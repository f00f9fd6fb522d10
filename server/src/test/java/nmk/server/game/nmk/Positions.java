package nmk.server.game.nmk;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Size;

/** Positions for tests. */
public final class Positions {
  private Positions() {}

  /** From a string of {@code .XO} for each row. */
  public static Position position(int k, String... rows) {
    return position(k, false, rows);
  }

  public static Position exactPosition(int k, String... rows) {
    return position(k, true, rows);
  }

  private static Position position(int k, boolean exact, String[] rows) {
    int[][] matrix =
        Arrays.stream(rows)
            .map(row -> row.chars().map(".XO"::indexOf).toArray())
            .toArray(int[][]::new);
    return Position.of(
        new Size(rows.length, rows[0].length(), k), matrix, exact ? Rules.EXACT : Rules.FREE);
  }

  /** From {@code N-M-K}. */
  public static Size size(String text) {
    int[] numbers = Arrays.stream(text.split("-")).mapToInt(Integer::parseInt).toArray();
    return new Size(numbers[0], numbers[1], numbers[2]);
  }

  public static Size randomSize(Random random, int maxSide) {
    int rows = 1 + random.nextInt(maxSide);
    int cols = 1 + random.nextInt(maxSide);
    return new Size(rows, cols, 1 + random.nextInt(Math.max(rows, cols)));
  }

  public static List<Cell> emptyCells(Position position) {
    List<Cell> cells = new ArrayList<>();
    for (int row = 0; row < position.size().rows(); row++) {
      for (int col = 0; col < position.size().cols(); col++) {
        if (position.at(new Cell(row, col)) == Mark.EMPTY) {
          cells.add(new Cell(row, col));
        }
      }
    }
    return cells;
  }

  public static List<Cell> shuffledEmptyCells(Position position, Random random) {
    List<Cell> cells = emptyCells(position);
    Collections.shuffle(cells, random);
    return cells;
  }

  /** After so many random moves, or as many as can be made without ending the game. */
  public static Position randomPosition(Size size, int moves, Random random) {
    Position position = Position.empty(size);
    for (Cell cell : shuffledEmptyCells(position, random)) {
      if (position.ply() < moves) {
        position.play(cell);
        if (position.status() != Position.Status.OPEN) {
          position.undo();
        }
      }
    }
    return position;
  }
}
