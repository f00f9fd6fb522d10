package nmk.server.ai.trios;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import nmk.protocol.message.Outlook;
import nmk.protocol.message.Play;
import nmk.server.ai.Budget;
import nmk.server.game.trios.Position;
import nmk.server.game.trios.TriosGame;

/** The best moves of a position, with what each leads to. */
public final class TriosAnalysis {
  /** With no more empty cells than this, every margin is proven. */
  public static final int ALWAYS_SOLVED = 9;

  private static final int CANDIDATES = 48;
  private static final int WIDTH = 12;
  private static final int TABLE_BITS = 14;
  private static final int MOST_OF_A_LINE = 4;

  private TriosAnalysis() {}

  /** For the mover. Where the margin is not proven, the chance is a rough guess. */
  public static List<Outlook> bestLines(TriosGame game, int count, Budget budget) {
    Position position = game.position();
    int empty = position.emptyCount();
    if (empty <= ALWAYS_SOLVED) {
      Search search = Search.exact(position, budget.untilStopped());
      return lines(position, search, search.candidates(empty * position.handSize()), empty, count);
    }
    Search shallow = new Search(position, budget.untilStopped(), WIDTH, TABLE_BITS);
    int[] moves = shallow.candidates(CANDIDATES);
    List<Outlook> lines = lines(position, shallow, moves, 2, count);
    Search search = new Search(position, budget, WIDTH, TABLE_BITS);
    for (int depth = 4; depth < Math.min(empty, Search.MAX_DEPTH); depth += 2) {
      List<Outlook> deeper = lines(position, search, moves, depth, count);
      if (budget.isSpent()) {
        break;
      }
      lines = deeper;
    }
    return lines;
  }

  private static List<Outlook> lines(
      Position position, Search search, int[] moves, int depth, int count) {
    List<Outlook> lines = new ArrayList<>();
    for (int rank = 0; rank < Math.min(count, moves.length); rank++) {
      int[] rest = Arrays.copyOfRange(moves, rank, moves.length);
      search.promoteBest(rest, depth);
      System.arraycopy(rest, 0, moves, rank, rest.length);
      int margin = search.margin(moves[rank], depth, position.margin());
      List<Play> line = line(position, search, moves[rank], depth);
      if (depth == position.emptyCount()) {
        lines.add(new Outlook(line, (1 + Integer.signum(margin)) / 2.0, null, margin));
      } else {
        // Whoever moves last in a search looks better than they are, so two depths are averaged.
        double lead = (margin + search.margin(moves[rank], depth - 1, margin)) / 2.0;
        double chance = 1 / (1 + Math.exp(-lead / Math.sqrt(position.emptyCount())));
        lines.add(new Outlook(line, Math.clamp(chance, 0.01, 0.99), null, null));
      }
    }
    return lines.stream().sorted(Comparator.comparingDouble(line -> -line.chance())).toList();
  }

  private static List<Play> line(Position position, Search search, int first, int depth) {
    List<Play> line = new ArrayList<>();
    for (int move = first; ; ) {
      line.add(Move.named(move, position));
      position.play(Move.card(move), Move.cell(move));
      if (line.size() == Math.min(depth, MOST_OF_A_LINE)) {
        break;
      }
      int[] replies =
          search.candidates(
              Math.min(ALWAYS_SOLVED * ALWAYS_SOLVED, position.emptyCount() * position.handSize()));
      search.promoteBest(replies, depth - line.size());
      move = replies[0];
    }
    line.forEach(_ -> position.undo());
    return line;
  }
}
