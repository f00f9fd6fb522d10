package nmk.server.game.nmk;

import static java.util.Objects.requireNonNull;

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
import nmk.protocol.message.Take;
import nmk.protocol.message.View;
import nmk.server.game.Game;
import nmk.server.game.Objections;
import org.jspecify.annotations.Nullable;

/** A {@link Position} between two seats. The starter plays X, unless swap2 has it otherwise. */
public final class NmkGame implements Game {
  private final Position position;
  private final Rules rules;
  private final int starterSeat;

  /** Null under rules without it. */
  private @Nullable Swap2 swap2;

  public NmkGame(Size size, int starterSeat) {
    this(size, Rules.FREE, starterSeat);
  }

  public NmkGame(Size size, Rules rules, int starterSeat) {
    this(
        Position.empty(size, rules), rules, starterSeat, rules.hasSwap2() ? Swap2.UNDECIDED : null);
  }

  private NmkGame(Position position, Rules rules, int starterSeat, @Nullable Swap2 swap2) {
    this.position = position;
    this.rules = rules;
    this.starterSeat = starterSeat;
    this.swap2 = swap2;
  }

  /** Whether it has yet to be chosen who plays X. */
  public boolean hasOpenSides() {
    return swap2 != null && !swap2.isDecided();
  }

  /** A copy of the position. */
  public Position position() {
    return position.copy();
  }

  @Override
  public Setup setup() {
    return new Setup.Nmk(position.size(), rules);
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
    return swap2 == null ? seatOf(position.toMove()) : seat(swap2.starterActsAt(ply()));
  }

  @Override
  public int mover(int ply) {
    return seat(swap2 == null ? ply % 2 == 1 : swap2.starterPlaces(ply));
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
            "That would make " + foul.words + ", which is a foul in renju. Choose another point.");
  }

  @Override
  public @Nullable List<Cell> forbidden() {
    return position.rules().isRenju() && result() == null ? position.forbiddenPoints() : null;
  }

  @Override
  public @Nullable List<Take> choices() {
    return swap2 == null || result() != null ? null : swap2.choicesAt(ply());
  }

  @Override
  public List<Take> taken() {
    return swap2 == null ? List.of() : swap2.taken();
  }

  @Override
  public void choose(Take take) {
    swap2 = requireNonNull(swap2).with(take);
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
    Mark side = markOf(seat);
    return position.canStillWin(side) || (hasOpenSides() && position.canStillWin(side.other()));
  }

  @Override
  public void undo() {
    if (swap2 != null && swap2.endsAt(ply())) {
      swap2 = swap2.withoutLast();
    } else {
      position.undo();
    }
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
    List<Take> taken = taken().isEmpty() ? null : taken();
    return new View.Nmk(position.size(), rules, position.rows(), forbidden(), choices(), taken);
  }

  @Override
  public Game copy() {
    return new NmkGame(position.copy(), rules, starterSeat, swap2);
  }

  private Mark markOf(int seat) {
    return seat == seatOf(Mark.X) ? Mark.X : Mark.O;
  }

  private int seatOf(Mark side) {
    return seat((side == Mark.X) == (swap2 == null || swap2.starterHasX()));
  }

  private int seat(boolean starter) {
    return starter ? starterSeat : Seats.other(starterSeat);
  }
}
