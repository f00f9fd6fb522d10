package nmk.server.game.nmk;

import nmk.protocol.message.Cell;

/** The four ways that a line can run, each in reading order. */
public enum Direction {
  ACROSS(0, 1),
  DOWN(1, 0),
  DOWN_RIGHT(1, 1),
  DOWN_LEFT(1, -1);

  final int rowStep;
  final int colStep;

  Direction(int rowStep, int colStep) {
    this.rowStep = rowStep;
    this.colStep = colStep;
  }

  public Cell from(Cell cell, int steps) {
    return new Cell(cell.row() + steps * rowStep, cell.col() + steps * colStep);
  }

  /** How many steps lead from a cell to the edge: forwards if sign is 1, backwards if -1. */
  int stepsToEdge(Cell cell, int sign, int rows, int cols) {
    return Math.min(
        stepsLeft(cell.row(), sign * rowStep, rows), stepsLeft(cell.col(), sign * colStep, cols));
  }

  private static int stepsLeft(int at, int step, int length) {
    if (step == 0) {
      return Integer.MAX_VALUE;
    }
    return step > 0 ? length - 1 - at : at;
  }
}
