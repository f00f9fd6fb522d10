package nmk.server.room;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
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
 * @param game the number of the game at hand, from 1
 * @param deal the seed of what that game leaves to chance
 * @param occupants by seat; one while the room waits
 * @param earlier the score of the games before this one
 */
public record Sitting(
    String code,
    long serial,
    Setup setup,
    Settings settings,
    int game,
    long deal,
    List<Occupant> occupants,
    Stats earlier,
    @Nullable Result result) {

  /** One who has left keeps the seat, so that the score keeps its names. */
  public record Occupant(String name, boolean left) {}

  Status status() {
    return result != null ? Status.OVER : occupants.size() < 2 ? Status.WAITING : Status.PLAYING;
  }

  Stats stats() {
    return result == null ? earlier : earlier.plus(result);
  }

  Occupant occupant(int seat) {
    return occupants.get(seat - 1);
  }

  /** Whether a seat needs a connection of its own. */
  boolean isRemote(int seat) {
    return seat == 1 || settings.opponent() == Settings.Against.HUMAN;
  }

  boolean hasLostAPlayer() {
    return occupants.stream().anyMatch(Occupant::left);
  }

  boolean isDeserted() {
    return IntStream.rangeClosed(1, occupants.size())
        .allMatch(seat -> !isRemote(seat) || occupant(seat).left());
  }

  Sitting with(int seat, Occupant occupant) {
    List<Occupant> seated = new ArrayList<>(occupants.subList(0, seat - 1));
    seated.add(occupant);
    seated.addAll(occupants.subList(Math.min(seat, occupants.size()), occupants.size()));
    return new Sitting(code, serial, setup, settings, game, deal, seated, earlier, result);
  }

  Sitting without(int seat) {
    return with(seat, new Occupant(occupant(seat).name(), true));
  }

  Sitting ended(@Nullable Result result) {
    return new Sitting(code, serial, setup, settings, game, deal, occupants, earlier, result);
  }

  Sitting rematch(long deal) {
    Settings swapped = settings.startedBy(Seats.other(settings.first()));
    return new Sitting(code, serial, setup, swapped, game + 1, deal, occupants, stats(), null);
  }
}
