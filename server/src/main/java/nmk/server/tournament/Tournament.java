package nmk.server.tournament;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nmk.protocol.message.Format;
import nmk.protocol.message.Result;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Table;
import nmk.server.journal.Sitting;
import nmk.server.journal.TournamentEntry;
import nmk.server.room.rules.Names;

/** What a tournament's entries come to. It changes only by {@link #apply}. */
public final class Tournament {
  record Bye(int round, Entrant entrant) {}

  private static final int SLEPT_TO_BE_AWAY = 2;

  public final TournamentEntry.Organized terms;
  final List<Entrant> entrants = new ArrayList<>();
  final List<Encounter> games = new ArrayList<>();
  final List<Bye> byes = new ArrayList<>();
  private final Map<Long, Encounter> running = new LinkedHashMap<>();
  private final Map<String, Entrant> byTokenHash = new HashMap<>();
  private final Map<String, Entrant> byNameKey = new HashMap<>();

  /** Those who were in it when it started. */
  List<Entrant> founders = List.of();

  private int entries = 1;
  private int round;
  private boolean ending;
  private boolean paused;
  private boolean goesOnAnyway;
  private boolean chat = true;

  public Tournament(TournamentEntry.Organized terms) {
    this.terms = terms;
  }

  public void apply(TournamentEntry entry) {
    entries++;
    switch (entry) {
      case TournamentEntry.Organized _ -> throw new IllegalStateException("organized twice");
      case TournamentEntry.Entered entered ->
          admit(new Entrant(entrants.size(), entered.entrant()));
      case TournamentEntry.Marked marked ->
          entrants.get(marked.entrant()).absence = marked.absence();
      case TournamentEntry.Rekeyed rekeyed ->
          rekey(entrants.get(rekeyed.entrant()), rekeyed.tokenHash());
      case TournamentEntry.Started _ -> founders = present();
      case TournamentEntry.Paired paired -> begin(paired);
      case TournamentEntry.Scored scored -> score(scored);
      case TournamentEntry.Corrected corrected ->
          settle(games.get(corrected.game()), corrected.winner(), /* forfeit= */ false);
      case TournamentEntry.Switched switched -> {
        goesOnAnyway |= !switched.paused() && switched.chat() == chat;
        paused = switched.paused();
        chat = switched.chat();
      }
      case TournamentEntry.Ended _ -> ending = true;
    }
  }

  private void admit(Entrant entrant) {
    entrants.add(entrant);
    byNameKey.put(Names.key(entrant.who.name()), entrant);
    String hash = entrant.who.tokenHash();
    if (hash != null) {
      byTokenHash.put(hash, entrant);
    }
  }

  private void rekey(Entrant entrant, String hash) {
    entrant.who = new Sitting.Occupant(entrant.who.name(), hash, entrant.who.player());
    byTokenHash.put(hash, entrant);
  }

  private void begin(TournamentEntry.Paired paired) {
    goesOnAnyway = false;
    round++;
    for (TournamentEntry.Pairing pairing : paired.games()) {
      Entrant first = entrants.get(pairing.first());
      Entrant second = entrants.get(pairing.second());
      Encounter game = new Encounter(games.size(), round, first, second, pairing.serial());
      games.add(game);
      first.met.set(second.number);
      second.met.set(first.number);
      first.latest = game;
      second.latest = game;
      first.starts++;
      second.starts--;
      if (game.serial != null) {
        running.put(game.serial, game);
      } else {
        settle(game, first.isPresent() ? 1 : second.isPresent() ? 2 : Seats.NONE, true);
      }
    }
    if (paired.bye() != null) {
      entrants.get(paired.bye()).hadBye = true;
      byes.add(new Bye(round, entrants.get(paired.bye())));
    }
  }

  /** A result that the organizer has given first stands. */
  private void score(TournamentEntry.Scored scored) {
    Encounter game = running.get(scored.serial());
    if (game == null) {
      return;
    }
    boolean abandoned = scored.reason() == Result.Reason.ABANDONED;
    settle(game, scored.winner(), abandoned || scored.isUnplayed());
    for (int seat = 1; seat <= 2; seat++) {
      Entrant entrant = game.in(seat);
      boolean missed = game.forfeit && seat != scored.winner();
      entrant.slept = missed ? entrant.slept + 1 : 0;
      // So that nobody waits for them again in each round.
      if (missed && (abandoned || entrant.slept >= SLEPT_TO_BE_AWAY) && entrant.isPresent()) {
        entrant.absence = Table.Absence.AWAY;
      }
    }
  }

  private void settle(Encounter game, int winner, boolean forfeit) {
    game.winner = winner;
    game.forfeit = forfeit;
    running.remove(game.serial);
  }

  /** How many entries it has. */
  public int entries() {
    return entries;
  }

  public Table.Stage stage() {
    if (ending && running.isEmpty()) {
      return Table.Stage.OVER;
    }
    return founders.isEmpty() ? Table.Stage.OPEN : Table.Stage.PLAYING;
  }

  public int round() {
    return round;
  }

  /** As far as that is known. A Swiss has enough to find one winner, and one more. */
  public int rounds() {
    int players = (founders.isEmpty() ? present() : founders).size();
    int allAgainstAll = players - 1 + players % 2;
    int swiss = Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(1, players) - 1) + 1;
    int planned =
        terms.format() == Format.ROUND_ROBIN
            ? allAgainstAll
            : requireNonNullElse(terms.rounds(), Math.min(swiss, allAgainstAll));
    return ending ? round : Math.max(round, planned);
  }

  /** Whether it is time for another round, or for the end. */
  public boolean isBetweenRounds() {
    return stage() == Table.Stage.PLAYING && running.isEmpty() && !paused && !waitsForTheAway();
  }

  /**
   * If most entrants are away, the network has failed and not they. The organizer can overrule
   * that.
   */
  public boolean waitsForTheAway() {
    long away = entrants.stream().filter(each -> each.absence == Table.Absence.AWAY).count();
    return !goesOnAnyway && round < rounds() && away > present().size();
  }

  public boolean isEnding() {
    return ending;
  }

  public boolean isPaused() {
    return paused;
  }

  public boolean allowsChat() {
    return chat;
  }

  public Collection<Encounter> running() {
    return Collections.unmodifiableCollection(running.values());
  }

  public Optional<Entrant> holderOf(String tokenHash) {
    return Optional.ofNullable(byTokenHash.get(tokenHash));
  }

  public Optional<Entrant> named(String name) {
    return Optional.ofNullable(byNameKey.get(Names.key(name)));
  }

  List<Entrant> present() {
    return entrants.stream().filter(Entrant::isPresent).toList();
  }
}
