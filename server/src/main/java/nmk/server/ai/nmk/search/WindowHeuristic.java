package nmk.server.ai.nmk.search;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.board.Grid;

/**
 * Orders the empty cells at a glance, the most appealing first. A cell appeals by the windows of K
 * cells through it that one side could still fill, and the more the fuller they are. This is all
 * that the weak levels know, and it gives the search more moves to try.
 */
public final class WindowHeuristic {
  /**
   * It sees lines too short of K for the search to see, so a search tries this many of its cells
   * too.
   */
  private static final int FAVOURITES = 8;

  private static final double EMPTY_WINDOW = 0.02;
  private static final double GROWTH_PER_STONE = 6;
  private static final double DEFENCE = 0.7;
  private static final double PULL_OF_CENTRE = 0.01;

  private final Grid grid;
  private final int mover;
  private final double[] appeal;

  /**
   * @param watchful false for a player who sees the other's stones, but not the lines that they
   *     make
   * @param whim by what fraction chance may raise the appeal of a cell
   */
  public WindowHeuristic(
      Grid grid, int mover, boolean watchful, double whim, SplittableRandom random) {
    this.grid = grid;
    this.mover = mover;
    appeal = new double[grid.length()];
    double[] attack = new double[grid.k() + 1];
    double[] defence = new double[grid.k() + 1];
    attack[0] = EMPTY_WINDOW;
    for (int stones = 1; stones <= grid.k(); stones++) {
      attack[stones] = stones == 1 ? 1 : GROWTH_PER_STONE * attack[stones - 1];
      defence[stones] = DEFENCE * attack[watchful ? stones : 1];
    }
    for (int cell = 0; cell < grid.length(); cell++) {
      if (grid.at(cell) != Grid.WALL) {
        weighLinesFrom(cell, attack, defence);
      }
    }
    for (int cell = 0; cell < grid.length(); cell++) {
      appeal[cell] *=
          (1 + whim * random.nextDouble()) / (1 + PULL_OF_CENTRE * grid.offCentre(cell));
    }
  }

  /** The most appealing cells on which the mover may play, in order. */
  public List<Integer> favourites() {
    List<Integer> favourites = new ArrayList<>();
    for (int cell = 0; cell < grid.length(); cell++) {
      if (grid.at(cell) == Grid.EMPTY) {
        int rank = favourites.size();
        while (rank > 0 && appeal[cell] > appeal[favourites.get(rank - 1)]) {
          rank--;
        }
        if (rank < FAVOURITES && !grid.isForbidden(mover, cell)) {
          favourites.add(rank, cell);
          if (favourites.size() > FAVOURITES) {
            favourites.removeLast();
          }
        }
      }
    }
    return favourites;
  }

  /** Slides a window along each line that starts on this cell. */
  private void weighLinesFrom(int start, double[] attack, double[] defence) {
    for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
      int step = grid.step(direction);
      if (grid.at(start - step) == Grid.WALL) {
        weighLine(start, step, attack, defence);
      }
    }
  }

  private void weighLine(int start, int step, double[] attack, double[] defence) {
    int[] held = new int[Grid.WALL];
    for (int last = start; grid.at(last) != Grid.WALL; last += step) {
      held[grid.at(last)]++;
      int first = last - (grid.k() - 1) * step;
      if (first >= start) {
        if (held[0] == 0 || held[1] == 0) {
          raise(
              first,
              last,
              step,
              held[mover ^ 1] == 0 ? attack[held[mover]] : defence[held[mover ^ 1]]);
        }
        held[grid.at(first)]--;
      }
    }
  }

  private void raise(int first, int last, int step, double weight) {
    for (int cell = first; cell <= last; cell += step) {
      appeal[cell] += weight;
    }
  }

  /** The mover's favourites at full strength, which are the same every time. */
  public static List<Integer> favouritesOn(Board board) {
    return new WindowHeuristic(board.grid, board.mover(), true, 0, new SplittableRandom(0))
        .favourites();
  }
}
