package nmk.server.tournament;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import nmk.protocol.message.Format;
import nmk.server.journal.TournamentEntry;
import org.jspecify.annotations.Nullable;

/** Who plays whom, before the rooms are known. Each pair has its starter first. */
public record Round(List<Pair> pairs, @Nullable Entrant bye) {
  public record Pair(Entrant first, Entrant second) {
    /** The one who has started less often starts. If they are level, they change from last time. */
    static Pair fairest(Entrant one, Entrant other) {
      boolean startedLast = one.latest != null && one.latest.first.equals(one);
      boolean oneStarts = one.starts == other.starts ? !startedLast : one.starts < other.starts;
      return oneStarts ? new Pair(one, other) : new Pair(other, one);
    }

    public boolean needsARoom() {
      return first.isPresent() && second.isPresent();
    }
  }

  /** Empty if the tournament is to end. It may take a second for a thousand entrants. */
  public static Optional<Round> next(Tournament tournament) {
    return tournament.terms.format() == Format.SWISS
        ? SwissPairing.next(tournament)
        : RoundRobinPairing.next(tournament);
  }

  public int rooms() {
    return (int) pairs.stream().filter(Pair::needsARoom).count();
  }

  /** It takes one of the serial numbers for each of its {@link #rooms}. */
  public TournamentEntry.Paired entry(Iterator<Long> serials) {
    List<TournamentEntry.Pairing> games = new ArrayList<>();
    for (Pair pair : pairs) {
      Long serial = pair.needsARoom() ? serials.next() : null;
      games.add(new TournamentEntry.Pairing(pair.first.number, pair.second.number, serial));
    }
    return new TournamentEntry.Paired(games, bye == null ? null : bye.number);
  }
}
