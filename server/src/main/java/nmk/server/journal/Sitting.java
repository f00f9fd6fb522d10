package nmk.server.journal;

import java.util.ArrayList;
import java.util.List;
import nmk.protocol.message.Result;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Stats;
import nmk.protocol.message.Status;
import org.jspecify.annotations.Nullable;

/**
 * All that lasts of a room, but for the moves of the game at hand.
 *
 * @param origin the address from which the room was opened
 * @param game the number of the game at hand, from 1
 * @param deal the seed of what that game leaves to chance
 * @param occupants by seat; one while the room waits
 * @param earlier the score of the games before this one
 */
public record Sitting(
    String code,
    long serial,
    String origin,
    Setup setup,
    Settings settings,
    int game,
    long deal,
    List<Occupant> occupants,
    Stats earlier,
    @Nullable End end) {

  /** One who has left keeps the seat, so that the score keeps its names, but has no token. */
  public record Occupant(String name, @Nullable String tokenHash) {}

  /** {@code clocks} are as they stood when the game ended. */
  public record End(Result result, @Nullable List<Long> clocks) {}

  public Status status() {
    return end != null ? Status.OVER : occupants.size() < 2 ? Status.WAITING : Status.PLAYING;
  }

  public Stats stats() {
    return end == null ? earlier : earlier.plus(end.result());
  }

  public Occupant occupant(int seat) {
    return occupants.get(seat - 1);
  }

  public boolean isAgainst(Settings.Against opponent) {
    return settings.opponent() == opponent;
  }

  /** Whether a person holds the seat, connected or not. */
  public boolean isHeld(int seat) {
    return seat <= occupants.size() && occupant(seat).tokenHash() != null;
  }

  public boolean hasLostAPlayer() {
    return isAgainst(Settings.Against.HUMAN)
        && status() == Status.OVER
        && !(isHeld(1) && isHeld(2));
  }

  public boolean isDeserted() {
    return !isHeld(1) && !isHeld(2);
  }

  public Sitting with(int seat, Occupant occupant) {
    List<Occupant> seated = new ArrayList<>(occupants.subList(0, seat - 1));
    seated.add(occupant);
    seated.addAll(occupants.subList(Math.min(seat, occupants.size()), occupants.size()));
    return new Sitting(code, serial, origin, setup, settings, game, deal, seated, earlier, end);
  }

  public Sitting without(int seat) {
    return seat > occupants.size() ? this : with(seat, new Occupant(occupant(seat).name(), null));
  }

  public Sitting ended(@Nullable End end) {
    return new Sitting(code, serial, origin, setup, settings, game, deal, occupants, earlier, end);
  }

  public Sitting rematch(long deal) {
    Settings swapped = settings.startedBy(Seats.other(settings.first()));
    return new Sitting(
        code, serial, origin, setup, swapped, game + 1, deal, occupants, stats(), null);
  }
}
