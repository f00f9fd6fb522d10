package nmk.server.tournament;

import static java.util.Objects.requireNonNull;

import nmk.protocol.message.RoomCodes;
import nmk.protocol.message.Seats;
import org.jspecify.annotations.Nullable;

/** One game of a tournament. The first entrant has seat 1, and starts. */
public final class Encounter {
  public final int number;
  public final int round;
  public final Entrant first;
  public final Entrant second;

  /** Null for a game that was forfeited before it began. */
  public final @Nullable Long serial;

  /** A seat, or 0. It is null while the game runs. */
  @Nullable Integer winner;

  boolean forfeit;

  Encounter(int number, int round, Entrant first, Entrant second, @Nullable Long serial) {
    this.number = number;
    this.round = round;
    this.first = first;
    this.second = second;
    this.serial = serial;
  }

  public boolean isRunning() {
    return winner == null;
  }

  /** The game must have a room. */
  public String room() {
    return RoomCodes.of(requireNonNull(serial));
  }

  Entrant in(int seat) {
    return seat == 1 ? first : second;
  }

  /** Nobody gets a point for a game that both have forfeited. */
  double pointsOf(int seat) {
    return winner == null || (forfeit && winner == Seats.NONE) ? 0 : Seats.points(winner, seat);
  }
}
