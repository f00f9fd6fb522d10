package nmk.server.game.nmk;

import java.util.List;
import java.util.Optional;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Effect;
import nmk.protocol.message.Play;
import nmk.protocol.message.Result;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import nmk.protocol.message.View;
import nmk.server.game.Game;
import nmk.server.game.Objections;
import org.jspecify.annotations.Nullable;

/** A {@link Position} between two seats. The starter plays X. */
public final class NmkGame implements Game {
  private final Position position;
  private final int starterSeat;

  public NmkGame(Size size, int starterSeat) {
    this(size, Rules.FREE, starterSeat);
  }

  public NmkGame(Size size, Rules rules, int starterSeat) {
    this(Position.empty(size, rules), starterSeat);
  }

  private NmkGame(Position position, int starterSeat) {
    this.position = position;
    this.starterSeat = starterSeat;
  }

  /** A copy of the position. */
  public Position position() {
    return position.copy();
  }

  @Override
  public Setup setup() {
    return new Setup.Nmk(position.size(), position.rules());
  }

  @Override
  public int ply() {
    return position.ply();
  }

  @Override
  public Play move(int ply) {
    return position.move(ply);
  }

  @Override
  public int turn() {
    return seatOf(position.toMove());
  }

  @Override
  public int mover(int ply) {
    return seatOf(ply % 2 == 1 ? Mark.X : Mark.O);
  }

  @Override
  public String symbol(int seat) {
    return markOf(seat).name();
  }

  @Override
  public Optional<String> objection(Play play) {
    if (!(play instanceof Cell cell)) {
      return Optional.of("A move in this game is a row and a column.");
    }
    if (!position.contains(cell)) {
      return Optional.of(Objections.off("board", position.size().rows(), position.size().cols()));
    }
    if (position.at(cell) != Mark.EMPTY) {
      return Optional.of(Objections.TAKEN);
    }
    return Optional.ofNullable(position.foulAt(cell))
        .map(foul ->
            "That would make " + foul.words + ", which renju forbids X. Choose another point.");
  }

  @Override
  public @Nullable List<Cell> forbidden() {
    return position.rules().isRenju() && result() == null ? position.forbiddenPoints() : null;
  }

  @Override
  public Effect play(Play play) {
    position.play((Cell) play);
    return lastEffect();
  }

  @Override
  public Effect lastEffect() {
    Cell cell = position.lastMove();
    return new Effect.Marked(cell.row(), cell.col(), position.toMove().other().name());
  }

  @Override
  public boolean canStillWin(int seat) {
    return position.canStillWin(markOf(seat));
  }

  @Override
  public void undo() {
    position.undo();
  }

  @Override
  public @Nullable Result result() {
    // It takes a move to draw a game, even on a board such as 1-3-3 that nobody can ever win.
    if (position.ply() == 0) {
      return null;
    }
    return switch (position.status()) {
      case OPEN -> null;
      case FULL, DEAD -> Result.of(Seats.NONE, Result.Reason.DEAD);
      case WON ->
          Result.ofLine(
              seatOf(position.toMove().other()), position.longestRunThrough(position.lastMove()));
    };
  }

  @Override
  public View view() {
    return new View.Nmk(position.size(), position.rules(), position.rows(), forbidden());
  }

  @Override
  public Game copy() {
    return new NmkGame(position.copy(), starterSeat);
  }

  private Mark markOf(int seat) {
    return seat == starterSeat ? Mark.X : Mark.O;
  }

  private int seatOf(Mark side) {
    return side == Mark.X ? starterSeat : Seats.other(starterSeat);
  }
}
