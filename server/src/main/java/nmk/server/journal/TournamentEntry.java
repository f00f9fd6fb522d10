package nmk.server.journal;

import java.util.List;
import nmk.protocol.message.Format;
import nmk.protocol.message.Result;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Table;
import nmk.protocol.message.Tagged;
import nmk.protocol.message.TimeControl;
import org.jspecify.annotations.Nullable;

/** A stored change to a tournament. Its entrants are numbered from 0, as they have entered. */
@Tagged("entry")
public sealed interface TournamentEntry {
  /** A tournament's first entry. {@code origin} is the address that its rooms count against. */
  record Organized(
      Format format,
      @Nullable Integer rounds,
      Setup setup,
      TimeControl clock,
      boolean rated,
      String tokenHash,
      String origin)
      implements TournamentEntry {}

  record Entered(Sitting.Occupant entrant) implements TournamentEntry {}

  /** With no {@code absence}, the entrant is back. */
  record Marked(int entrant, Table.@Nullable Absence absence) implements TournamentEntry {}

  /** A registered entrant has entered again, perhaps on another device, and has a new token. */
  record Rekeyed(int entrant, String tokenHash) implements TournamentEntry {}

  record Started() implements TournamentEntry {}

  /** A round begins. */
  record Paired(List<Pairing> games, @Nullable Integer bye) implements TournamentEntry {}

  /** {@code serial} is its room's. A game with an entrant who is absent has none. */
  record Pairing(int first, int second, @Nullable Long serial) {}

  /** Written in the commit that ends the room's game. */
  record Scored(long serial, int winner, Result.Reason reason, int ply) implements TournamentEntry {
    /** Whether it ended, by the clock or by absence, before both had moved. */
    public boolean isUnplayed() {
      return ply < 2 && (reason == Result.Reason.TIME || reason == Result.Reason.ABANDONED);
    }
  }

  /** The games are numbered from 0, through all rounds. */
  record Corrected(int game, int winner) implements TournamentEntry {}

  record Switched(boolean paused, boolean chat) implements TournamentEntry {}

  record Ended() implements TournamentEntry {}
}
