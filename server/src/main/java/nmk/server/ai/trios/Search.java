package nmk.server.ai.trios;

import static nmk.server.ai.trios.TranspositionTable.UNBOUNDED;

import java.util.Arrays;
import nmk.server.ai.Budget;
import nmk.server.game.trios.Position;

/**
 * Alpha-beta with null windows: each pass asks only whether the mover can reach a target margin.
 * Margins are few and even, so two or three passes pin one down. Once the budget is spent, the
 * margins returned mean nothing.
 */
final class Search {
  static final int MAX_DEPTH = 16;

  /** With no more empty cells than this, trying the moves costs less than sorting them. */
  private static final int FEW_CELLS = 3;

  /** From this depth on, a better order of moves repays a look at the replies. */
  private static final int DEEP = 5;

  private final Position position;
  private final Budget budget;
  private final Scout scout;
  private final TranspositionTable table;
  private final int width;
  private final Shortlist[] listsByDepth = new Shortlist[MAX_DEPTH + 1];

  /** Follows the {@code width} most promising moves in each position, and all at the last ply. */
  Search(Position position, Budget budget, int width, int tableBits) {
    this.position = position;
    this.budget = budget;
    this.width = width;
    scout = new Scout(position, budget);
    table = new TranspositionTable(tableBits);
    Arrays.setAll(listsByDepth, depth -> new Shortlist(width));
  }

  /** A search that leaves out no move. */
  static Search exact(Position position, Budget budget) {
    int cells = position.emptyCount();
    int tableBits = Math.min(19, cells + cells / 2 + 3);
    return new Search(position, budget, Math.max(1, cells * position.handSize()), tableBits);
  }

  /** The most promising moves, best first. */
  int[] candidates(int count) {
    Shortlist list = new Shortlist(count);
    scout.list(list, count);
    return list.toArray();
  }

  /** Brings the best move to the front. Cut short, it is the best of those searched in full. */
  void promoteBest(int[] moves, int depth) {
    int best = margin(moves[0], depth, position.margin());
    for (int i = 1; i < moves.length && !budget.isSpent(); i++) {
      int move = moves[i];
      int bound = boundAfter(move, depth, best + 2);
      if (bound > best && !budget.isSpent()) {
        System.arraycopy(moves, 0, moves, 1, i);
        moves[0] = move;
        best = margin(move, depth, bound);
      }
    }
  }

  /** The mover's margin {@code depth} plies on, starting with this move. */
  int margin(int move, int depth, int guess) {
    position.play(Move.card(move), Move.cell(move));
    int margin = -value(depth - 1, -guess);
    position.undo();
    return margin;
  }

  /** The mover's margin {@code depth} plies on. There must be that many empty cells. */
  int value(int depth, int guess) {
    int lower = -UNBOUNDED;
    int upper = UNBOUNDED;
    int margin = guess;
    while (lower < upper && !budget.isSpent()) {
      int target = Math.max(margin, lower + 2);
      margin = bound(depth, target);
      if (margin >= target) {
        lower = margin;
      } else {
        upper = margin;
      }
    }
    return margin;
  }

  /** A lower bound on the margin if that reaches the target, and otherwise an upper bound. */
  private int bound(int depth, int target) {
    int margin = position.margin();
    if (depth == 0) {
      return margin;
    }
    if (depth == 1) {
      return margin + 2 * scout.mostFlips((target - margin) / 2);
    }
    if (position.emptyCount() <= FEW_CELLS) {
      return tryAll(depth, target);
    }
    return position.isSettled() ? margin : tryBestFirst(depth, target);
  }

  private int boundAfter(int move, int depth, int target) {
    position.play(Move.card(move), Move.cell(move));
    int bound = -bound(depth - 1, 2 - target);
    position.undo();
    budget.count(1);
    return bound;
  }

  private int tryAll(int depth, int target) {
    int best = -UNBOUNDED;
    for (int i = 0; i < position.emptyCount() && best < target; i++) {
      for (int j = 0; j < position.handSize() && best < target; j++) {
        int card = position.handCard(j);
        int cell = position.emptyCell(i);
        int bound =
            position.emptyCount() == 2
                ? position.finalMargin(card, cell)
                : boundAfter(Move.of(card, cell), depth, target);
        best = Math.max(best, bound);
      }
    }
    return best;
  }

  private int tryBestFirst(int depth, int target) {
    long key = position.key();
    int slot = table.claim(key, depth);
    if (table.lower(slot) >= target) {
      return table.lower(slot);
    }
    if (table.upper(slot) < target) {
      return table.upper(slot);
    }
    int remembered = table.move(slot);
    int move = remembered;
    int best = move == Move.NONE ? -UNBOUNDED : boundAfter(move, depth, target);
    if (best < target) {
      Shortlist moves = listsByDepth[depth];
      scout.list(moves, width);
      if (depth >= DEEP) {
        scout.mindReplies(moves);
      }
      for (int i = 0; i < moves.size() && best < target && !budget.isSpent(); i++) {
        move = moves.move(i);
        if (move != remembered) {
          best = Math.max(best, boundAfter(move, depth, target));
          scout.learn(move, best >= target);
        }
      }
    }
    // Claimed again, because a deeper position may have taken the slot meanwhile.
    if (best >= target) {
      table.atLeast(table.claim(key, depth), best, move);
    } else {
      table.atMost(table.claim(key, depth), best);
    }
    return best;
  }
}
