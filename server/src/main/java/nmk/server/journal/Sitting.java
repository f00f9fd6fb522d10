package nmk.server.journal;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nmk.protocol.message.Result;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Stats;
import nmk.protocol.message.Status;
import nmk.protocol.message.Take;
import org.jspecify.annotations.Nullable;

/**
 * All that lasts of a room, but for the moves of the game at hand.
 *
 * @param origin the address from which the room was opened
 * @param game the number of the game at hand, from 1
 * @param deal the seed of what that game leaves to chance
 * @param opening how many of that game's first moves the room's creator has set, if any
 * @param chosen the choices of swap2 in that game, if any
 * @param tournament the code of the one that the room's only game belongs to, if any
 * @param occupants by seat; only the first while the second seat is open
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
    @Nullable Integer opening,
    @Nullable List<Chosen> chosen,
    @Nullable String tournament,
    List<Occupant> occupants,
    Stats earlier,
    @Nullable End end) {
  /**
   * One who has left stays in the seat, so that the score keeps its names. The token then opens
   * nothing, but its holder is still told how the game ended.
   *
   * @param player the number of a registered player
   * @param level of a computer that is an entrant in a tournament
   */
  public record Occupant(
      String name,
      @Nullable String tokenHash,
      @Nullable String formerTokenHash,
      @Nullable Long player,
      @Nullable Double level) {
    /** Stands in the first seat while that one is open. */
    static final Occupant NOBODY = new Occupant("", null);

    public Occupant(String name, @Nullable String tokenHash) {
      this(name, tokenHash, null);
    }

    public Occupant(String name, @Nullable String tokenHash, @Nullable Long player) {
      this(name, tokenHash, null, player, null);
    }

    public Occupant named(String other) {
      return new Occupant(other, tokenHash, formerTokenHash, player, level);
    }
  }

  /**
   * A choice that followed the move {@code ply}, and the clocks after it.
   *
   * @param preset whether it is a part of the opening, and so not the seat's own
   */
  public record Chosen(int ply, int seat, Take take, @Nullable List<Long> clocks, boolean preset) {}

  /** {@code clocks} are as they stood when the game ended. */
  public record End(Result result, @Nullable List<Long> clocks) {}

  public Sitting {
    chosen = chosen == null || chosen.isEmpty() ? null : chosen;
  }

  public List<Chosen> choicesMade() {
    return requireNonNullElse(chosen, List.of());
  }

  /** Those that were made before the move with this number. */
  public List<Chosen> choicesMadeBefore(int ply) {
    return choicesMade().stream().filter(choice -> choice.ply() < ply).toList();
  }

  public List<Take> taken() {
    return choicesMade().stream().map(Chosen::take).toList();
  }

  public Status status() {
    return end != null ? Status.OVER : openSeat() != Seats.NONE ? Status.WAITING : Status.PLAYING;
  }

  /** The seat that waits for a player, or none. */
  public int openSeat() {
    return occupants.size() < 2 ? 2 : occupant(1).equals(Occupant.NOBODY) ? 1 : Seats.NONE;
  }

  /** Those that are not open. */
  public IntStream seats() {
    return IntStream.of(1, 2).filter(seat -> seat != openSeat());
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

  public int openingMoves() {
    return requireNonNullElse(opening, 0);
  }

  /** Whether a person holds the seat, connected or not. */
  public boolean isHeld(int seat) {
    return seat <= occupants.size() && occupant(seat).tokenHash() != null;
  }

  public boolean hasLostAPlayer() {
    return isAgainst(Settings.Against.HUMAN) && end != null && !(isHeld(1) && isHeld(2));
  }

  public boolean isDeserted() {
    return !isHeld(1) && !isHeld(2) && (tournament == null || end != null);
  }

  /** Of the computer in that seat. It is null for a person. */
  public @Nullable Double levelOf(int seat) {
    if (tournament != null) {
      return occupant(seat).level();
    }
    return seat == 2 && isAgainst(Settings.Against.COMPUTER) ? settings.level() : null;
  }

  /** Whether hints and undos are barred. */
  public boolean isSerious() {
    return tournament != null || settings.isRated();
  }

  public Sitting with(int seat, Occupant occupant) {
    List<Occupant> seated =
        seat == 2
            ? List.of(occupant(1), occupant)
            : occupants.size() < 2 ? List.of(occupant) : List.of(occupant, occupant(2));
    return sameGame(opening, chosen, seated, earlier, end);
  }

  /** The player in that seat has left. */
  public Sitting without(int seat) {
    Occupant gone = occupant(seat);
    return with(
        seat, new Occupant(gone.name(), null, gone.tokenHash(), gone.player(), gone.level()));
  }

  /** That seat is open again. The score was the last pair's, so it starts anew. */
  public Sitting reopened(int seat) {
    List<Occupant> seated =
        seat == 2 ? List.of(occupant(1)) : List.of(Occupant.NOBODY, occupant(2));
    List<Chosen> preset = choicesMade().stream().filter(Chosen::preset).toList();
    return sameGame(opening, preset, seated, Stats.NONE, null);
  }

  public Sitting ended(End end) {
    return sameGame(opening, chosen, occupants, earlier, end);
  }

  public Sitting with(Chosen choice) {
    List<Chosen> all = Stream.concat(choicesMade().stream(), Stream.of(choice)).toList();
    return sameGame(opening, all, occupants, earlier, end);
  }

  /** The game goes on after that move and those choices, with what is left of its opening. */
  public Sitting undoneTo(int ply, List<Chosen> kept) {
    Integer left = opening == null || ply == 0 ? null : Math.min(opening, ply);
    return sameGame(left, kept, occupants, earlier, null);
  }

  private Sitting sameGame(
      @Nullable Integer opening,
      @Nullable List<Chosen> chosen,
      List<Occupant> occupants,
      Stats earlier,
      @Nullable End end) {
    return new Sitting(
        code,
        serial,
        origin,
        setup,
        settings,
        game,
        deal,
        opening,
        chosen,
        tournament,
        occupants,
        earlier,
        end);
  }

  public Sitting rematch(long deal) {
    Settings swapped = settings.startedBy(Seats.other(settings.first()));
    return new Sitting(
        code,
        serial,
        origin,
        setup,
        swapped,
        game + 1,
        deal,
        null,
        null,
        tournament,
        occupants,
        stats(),
        null);
  }
}
