package nmk.server.ai.nmk;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Take;
import nmk.server.ai.Advice;
import nmk.server.ai.Budget;
import nmk.server.ai.Effort;
import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.eval.Score;
import nmk.server.ai.nmk.eval.Weights;
import nmk.server.ai.nmk.search.TranspositionTable;
import nmk.server.game.nmk.Mark;
import nmk.server.game.nmk.Position;
import nmk.server.game.nmk.Swap2;

/**
 * One step in the opening of swap2. Whoever places stones will get the worse side, and so makes the
 * two as level as it can. Every level judges as level 5 does, or its games would be decided here.
 */
public final class Swap2Opening {
  /** The most time that a level below 5 takes, since those answer at once in the game too. */
  private static final int MILLIS_BELOW_TOP_LEVEL = 250;

  /** How far from the stone before it a stone is placed by chance, and one that is to level. */
  private static final int NEAR = 2;

  private static final int FAR = 6;

  /** The search for a level position: so many cells, of which each round keeps a third. */
  private static final int CANDIDATES = 81;

  private static final int ROUNDS = 4;
  private static final int TABLE_ENTRIES = 1 << 17;

  private record Trial(Cell cell, double imbalance) {}

  private final long start = System.nanoTime();
  private final Position position;
  private final Effort effort;
  private final Analyser analyser;
  private final SplittableRandom random;
  private final int millis;
  private final long nodesAllowed;

  Swap2Opening(Position position, Effort effort, Weights weights) {
    this.position = position.copy();
    this.effort = effort;
    analyser = new Analyser(weights, new TranspositionTable(TABLE_ENTRIES));
    random = effort.randomAt(position.stones());
    millis =
        effort.level() < Settings.MAX_LEVEL
            ? Math.min(effort.thinkMillis(), MILLIS_BELOW_TOP_LEVEL)
            : effort.thinkMillis();
    nodesAllowed = millis * Decision.nodesPerMilli(new Board(position, Score.MAX_PLY).grid);
  }

  public Advice next(boolean choiceIsDue) {
    return choiceIsDue ? side() : new Advice(stone(), null);
  }

  /** The better side. It never asks for more, which could at best get it a level game. */
  public Advice side() {
    Variation best = bestLine(1);
    long percent = Math.round(100 * Math.max(best.chance(), 1 - best.chance()));
    return new Advice(
        best.line().getFirst(),
        "has a winning chance of " + percent + "%",
        best.chance() >= 0.5 ? Take.O : Take.X);
  }

  /** The next of the stones that come before a choice. */
  public Cell stone() {
    int stone = position.stones() + 1;
    if (stone == Swap2.FIRST_CHOICE || stone == Swap2.SECOND_CHOICE) {
      return mostLevel();
    }
    // By chance, so that no two games open alike. The stone after it restores the balance.
    return shuffledCells(stone == 1 ? position.size().rows() / 4 : NEAR).getFirst();
  }

  /** Gives each cell a short search, and those that look most level ever longer ones. */
  private Cell mostLevel() {
    List<Cell> cells = shuffledCells(FAR).stream().limit(CANDIDATES).toList();
    for (int round = 0; round < ROUNDS && cells.size() > 1; round++) {
      List<Trial> trials = new ArrayList<>();
      for (Cell cell : cells) {
        position.play(cell);
        trials.add(new Trial(cell, imbalance(ROUNDS * cells.size())));
        position.undo();
        if (isLate()) {
          return round > 0 ? cells.getFirst() : mostLevelOf(trials, 1).getFirst();
        }
      }
      cells = mostLevelOf(trials, Math.ceilDiv(cells.size(), 3));
    }
    return cells.getFirst();
  }

  private static List<Cell> mostLevelOf(List<Trial> trials, int count) {
    return trials.stream()
        .sorted(Comparator.comparingDouble(Trial::imbalance))
        .limit(count)
        .map(Trial::cell)
        .toList();
  }

  /** The empty cells within reach of the last stone or of the centre, or else the nearest. */
  private List<Cell> shuffledCells(int reach) {
    Cell around =
        position.ply() > 0
            ? position.lastMove()
            : new Cell(position.size().rows() / 2, position.size().cols() / 2);
    List<Cell> cells = new ArrayList<>();
    for (int row = around.row() - reach; row <= around.row() + reach; row++) {
      for (int col = around.col() - reach; col <= around.col() + reach; col++) {
        Cell cell = new Cell(row, col);
        if (position.contains(cell) && position.at(cell) == Mark.EMPTY) {
          cells.add(cell);
        }
      }
    }
    Collections.shuffle(cells, random);
    return cells.isEmpty() ? shuffledCells(reach + 1) : cells;
  }

  private double imbalance(int parts) {
    return position.status() == Position.Status.OPEN ? Math.abs(bestLine(parts).chance() - 0.5) : 0;
  }

  /** By a search with one of so many equal parts of what the step may take. */
  private Variation bestLine(int parts) {
    Budget budget = Budget.until(this::isLate);
    return analyser
        .bestLines(
            position,
            1,
            effort.seed() == null
                ? budget.withTime(System.nanoTime(), TimeUnit.MILLISECONDS.toNanos(millis) / parts)
                : budget.withNodes(1 + nodesAllowed / parts))
        .getFirst();
  }

  private boolean isLate() {
    return effort.stop().getAsBoolean()
        || (effort.seed() == null
            && System.nanoTime() - start > TimeUnit.MILLISECONDS.toNanos(millis));
  }
}
