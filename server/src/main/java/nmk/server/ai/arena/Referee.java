package nmk.server.ai.arena;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import nmk.protocol.message.Cell;
import nmk.server.ai.gomocup.Fault;
import nmk.server.ai.gomocup.Player;
import nmk.server.game.nmk.Fouls.Foul;
import nmk.server.game.nmk.Mark;
import nmk.server.game.nmk.Position;

/** Runs games between two players, one at a time, and judges them by the rules. */
final class Referee {
  private final Player a;
  private final Player b;
  private final Position empty;
  private final Set<Side> everStarted = EnumSet.noneOf(Side.class);

  Referee(Player a, Player b, Position empty) {
    this.a = a;
    this.b = b;
    this.empty = empty;
  }

  Played play(int number, List<Cell> opening, Side playsX)
      throws CannotStartException, InterruptedException {
    Map<Side, LongSummaryStatistics> nanos = new EnumMap<>(Side.class);
    Position position = empty.copy();
    opening.forEach(position::play);
    Side side = Side.A;
    try {
      for (Side next : Side.values()) {
        side = next;
        player(side).newGame(empty, number);
        everStarted.add(side);
      }
      while (position.status() == Position.Status.OPEN) {
        if (Thread.interrupted()) {
          throw new InterruptedException();
        }
        side = position.toMove() == Mark.X ? playsX : playsX.other();
        Player.TimedMove move = player(side).move(position);
        nanos.computeIfAbsent(side, s -> new LongSummaryStatistics()).accept(move.time().toNanos());
        position.play(legal(move.cell(), position));
      }
    } catch (Fault fault) {
      // After an illegal move too, since the engine's idea of the game cannot be trusted.
      player(side).close();
      if (!everStarted.contains(side)) {
        throw new CannotStartException(side, fault);
      }
      return new Played(number, new Outcome.Forfeited(side, fault), nanos);
    }
    Outcome outcome =
        position.status() == Position.Status.WON
            ? new Outcome.Won(side, position.toMove().other())
            : new Outcome.Drawn();
    return new Played(number, outcome, nanos);
  }

  private Player player(Side side) {
    return side == Side.A ? a : b;
  }

  private static Cell legal(Cell cell, Position position) throws Fault {
    if (!position.contains(cell) || position.at(cell) != Mark.EMPTY) {
      throw new Fault(
          Fault.Kind.ILLEGAL_MOVE,
          "played row %s, column %s, which is %s"
              .formatted(
                  cell.row(), cell.col(), position.contains(cell) ? "taken" : "off the board"));
    }
    Foul foul = position.foulAt(cell);
    if (foul != null) {
      throw new Fault(
          Fault.Kind.ILLEGAL_MOVE,
          "played row %s, column %s, which makes %s".formatted(cell.row(), cell.col(), foul.words));
    }
    return cell;
  }
}
