package nmk.server.ai.coach;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import nmk.protocol.message.Effect;
import nmk.protocol.message.Outlook;
import nmk.protocol.message.Play;
import nmk.protocol.message.Result;
import nmk.protocol.message.Seats;
import nmk.server.ai.Budget;
import nmk.server.ai.nmk.Analyser;
import nmk.server.ai.nmk.Variation;
import nmk.server.ai.trios.TriosAnalysis;
import nmk.server.game.Game;
import nmk.server.game.nmk.NmkGame;
import nmk.server.game.trios.TriosGame;

/** Says what a position or a move is worth in either game, for the side that is to move. */
public final class Analyst {
  /** So many moves of Three Trios take about as long as one position of K in a row. */
  private static final int TRIOS_MOVES_A_NODE = 20;

  /** The far end of a line is little more than a guess. */
  private static final int LONGEST_LINE = 20;

  private final Analyser nmk;
  private final BooleanSupplier stop;

  /** Once {@code stop} says so, every question throws {@link CancellationException}. */
  public Analyst(Analyser nmk, BooleanSupplier stop) {
    this.nmk = nmk;
    this.stop = stop;
  }

  /** Whether more nodes would change nothing. */
  public static boolean isExact(Game game) {
    return game instanceof TriosGame trios
        ? trios.position().emptyCount() <= TriosAnalysis.ALWAYS_SOLVED
        : Analyser.proves(((NmkGame) game).position().size());
  }

  /** For a game without a result. There is at least one line. */
  public List<Outlook> bestLines(Game game, int count, long nodes) {
    Budget budget = Budget.until(stop);
    List<Outlook> lines =
        game instanceof TriosGame trios
            ? TriosAnalysis.bestLines(trios, count, budget.withNodes(nodes * TRIOS_MOVES_A_NODE))
            : nmk.bestLines(((NmkGame) game).position(), count, budget.withNodes(nodes)).stream()
                .map(Analyst::outlook)
                .toList();
    if (stop.getAsBoolean()) {
      throw new CancellationException();
    }
    return lines;
  }

  Outlook best(Game game, long nodes) {
    return bestLines(game, 1, nodes).getFirst();
  }

  /** What comes of this legal move. The game is left as it was. */
  Outlook after(Game game, Play move, long nodes) {
    int mover = game.turn();
    game.play(move);
    try {
      Result result = game.result();
      return result == null ? before(best(game, nodes), move) : atTheEnd(game, move, mover, result);
    } finally {
      game.undo();
    }
  }

  /** What a move is worth, given the best reply to it. */
  static Outlook before(Outlook reply, Play move) {
    Outlook own = reply.forTheOtherSide();
    Integer winsIn = own.winsIn();
    return new Outlook(
        Stream.concat(Stream.of(move), reply.line().stream()).toList(),
        own.chance(),
        winsIn == null ? null : winsIn > 0 ? winsIn + 1 : winsIn,
        own.margin());
  }

  private static Outlook atTheEnd(Game game, Play move, int mover, Result result) {
    double points = Seats.points(result.winner(), mover);
    if (game.lastEffect() instanceof Effect.Placed placed) {
      int margin = placed.score().get(mover - 1) - placed.score().get(Seats.other(mover) - 1);
      return new Outlook(List.of(move), points, null, margin);
    }
    return new Outlook(List.of(move), points, points == 1 ? 1 : null, null);
  }

  private static Outlook outlook(Variation found) {
    return new Outlook(
        found.line().stream().limit(LONGEST_LINE).map(Play.class::cast).toList(),
        found.chance(),
        found.endsIn() == 0 ? null : found.endsIn(),
        null);
  }
}
