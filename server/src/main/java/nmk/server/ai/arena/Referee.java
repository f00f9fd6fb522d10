package nmk.server.ai.arena;

import java.time.Duration;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import nmk.protocol.message.Cell;
import nmk.server.ai.gomocup.Fault;
import nmk.server.ai.gomocup.Player;
import nmk.server.game.nmk.Fouls.Foul;
import nmk.server.game.nmk.Mark;
import nmk.server.game.nmk.Position;
import nmk.server.game.nmk.Swap2;

/** Runs games between two players, one at a time, and judges them by the rules. */
final class Referee {
  private final Player a;
  private final Player b;
  private final Position empty;
  private final boolean swap2;
  private final Set<Side> everStarted = EnumSet.noneOf(Side.class);

  Referee(Player a, Player b, Position empty, boolean swap2) {
    this.a = a;
    this.b = b;
    this.empty = empty;
    this.swap2 = swap2;
  }

  /** Under swap2 the opening, if there is one, stands for the starter's three stones. */
  Played play(int number, List<Cell> opening, Side starter)
      throws CannotStartException, InterruptedException {
    Game game = new Game();
    opening.forEach(game.position::play);
    Side playsX = starter;
    Outcome outcome;
    try {
      game.greet(number);
      playsX = swap2 ? game.chooseSides(starter) : starter;
      outcome = game.playOut(playsX);
    } catch (Fault fault) {
      // After an illegal move too, since the engine's idea of the game cannot be trusted.
      player(game.asked).close();
      if (!everStarted.contains(game.asked)) {
        throw new CannotStartException(game.asked, fault);
      }
      outcome = new Outcome.Forfeited(game.asked, fault);
    }
    List<Cell> moves =
        IntStream.rangeClosed(1, game.position.ply()).mapToObj(game.position::move).toList();
    return new Played(number, outcome, game.nanos, playsX, moves);
  }

  private final class Game {
    final Position position = empty.copy();
    final Map<Side, LongSummaryStatistics> nanos = new EnumMap<>(Side.class);

    /** The side that is to blame for a fault. */
    Side asked = Side.A;

    void greet(int number) throws Fault, InterruptedException {
      for (Side side : Side.values()) {
        asked = side;
        player(side).newGame(empty, number);
        everStarted.add(side);
      }
    }

    /** Plays the opening of swap2, and returns who has X. */
    Side chooseSides(Side starter) throws Fault, InterruptedException {
      if (position.ply() == 0) {
        placeStones(starter, Set.of(Swap2.FIRST_CHOICE));
      }
      Side chooser = starter.other();
      int placed = placeStones(chooser, Set.of(0, 1, 2));
      if (placed == 2) {
        chooser = starter;
        placed = placeStones(chooser, Set.of(0, 1));
      }
      return placed == 0 ? chooser : chooser.other();
    }

    private int placeStones(Side side, Set<Integer> allowed) throws Fault, InterruptedException {
      if (position.status() != Position.Status.OPEN) {
        return 0;
      }
      asked = side;
      Player.TimedStones answer = player(side).swap2(position);
      count(answer.time());
      if (!allowed.contains(answer.cells().size())) {
        throw new Fault(
            Fault.Kind.ILLEGAL_MOVE,
            "placed %s stones in swap2, where %s were on the board"
                .formatted(answer.cells().size(), position.ply()));
      }
      for (Cell cell : answer.cells()) {
        position.play(legal(cell, position));
      }
      return answer.cells().size();
    }

    Outcome playOut(Side playsX) throws Fault, InterruptedException {
      while (position.status() == Position.Status.OPEN) {
        if (Thread.interrupted()) {
          throw new InterruptedException();
        }
        asked = position.toMove() == Mark.X ? playsX : playsX.other();
        Player.TimedMove move = player(asked).move(position);
        count(move.time());
        position.play(legal(move.cell(), position));
      }
      return position.status() == Position.Status.WON
          ? new Outcome.Won(asked, position.toMove().other())
          : new Outcome.Drawn();
    }

    private void count(Duration time) {
      nanos.computeIfAbsent(asked, _ -> new LongSummaryStatistics()).accept(time.toNanos());
    }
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
