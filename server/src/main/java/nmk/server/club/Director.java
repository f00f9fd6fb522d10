package nmk.server.club;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import nmk.protocol.json.Notice;
import nmk.protocol.message.Event;
import nmk.protocol.message.Table;
import nmk.server.journal.TournamentEntry;
import nmk.server.lobby.Club;
import nmk.server.lobby.RoomFinder;
import nmk.server.lobby.Rooms;
import nmk.server.lobby.Session;
import nmk.server.room.RoomContext;
import nmk.server.tournament.Decisions.Decision;
import nmk.server.tournament.Entrant;
import nmk.server.tournament.Round;
import nmk.server.tournament.Standings;
import nmk.server.tournament.Tournament;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs one tournament for the connections that this server has to it. Each server with such a
 * connection has one, and whichever is first pairs the next round.
 */
final class Director {
  private static final Logger LOG = LoggerFactory.getLogger("nmk");

  /**
   * People get a rest between rounds, and programs hardly any: a tenth of the round, up to this.
   */
  private static final long LONGEST_REST_NANOS = TimeUnit.SECONDS.toNanos(10);

  private static final int SHARE_OF_REST = 10;

  /** Where another server may have written, and where only a failure could have hidden news. */
  private static final int TICKS_A_READ_IF_SHARED = 2;

  private static final int TICKS_A_READ = 20;

  private static final int TICKS_KEPT = 1200;
  private static final int LEAST_TICKS_A_PUSH = 5;

  /** A large table for many followers is pushed less often. */
  private static final int ROWS_PUSHED_A_TICK = 4000;

  final SharedLog log;
  final Set<Session> followers = new LinkedHashSet<>();
  private final Map<Entrant, Usher> ushers = new LinkedHashMap<>();
  private final RoomContext context;
  private final Rooms ownRooms;
  private final RoomFinder finder;
  private final RoundRooms rooms;
  private Event.@Nullable Tournament table;
  private boolean unpushed;
  private boolean readDue;

  /** The read that is under way may have begun too early for it. */
  private boolean newsMeanwhile;

  private boolean pairing;
  private int round;
  private long roundBegan;
  private @Nullable Long restEnds;
  private long ticks;
  private long lastInUse;
  private long nextPush;

  Director(String code, Club.Grounds grounds) {
    context = grounds.rooms().context();
    ownRooms = grounds.rooms();
    finder = grounds.finder();
    log = new SharedLog(code, context, this::changed);
    rooms = new RoundRooms(log, grounds, this::seatEverybody);
  }

  /** It must have been read. */
  Tournament tournament() {
    return requireNonNull(log.tournament());
  }

  Event.Tournament table() {
    table = table == null ? tableOf(null) : table;
    return table;
  }

  /** With the games of that round, or else the latest ones. */
  Event.Tournament tableOf(@Nullable Integer round) {
    // Where the store is shared, an entrant with no usher here may have one on another server.
    boolean seesAll = !isShared();
    return new Standings(tournament())
        .event(log.code, round, entrant -> seesAll && !ushers.containsKey(entrant));
  }

  private boolean isShared() {
    return context.services().store().cluster().isPresent();
  }

  /** An older connection of the same entrant is sent away. */
  Usher escort(Session session, Entrant entrant, String token) {
    Usher usher =
        new Usher(
            session,
            tournament(),
            entrant,
            token,
            rooms,
            context.services().thread(),
            this::readSoon);
    session.escortedBy(usher);
    Usher older = ushers.put(entrant, usher);
    if (older == null) {
      connectionsChanged();
    } else if (!older.isClosed()) {
      older.session.dismiss(Event.Closing.Reason.REPLACED);
    }
    return usher;
  }

  boolean escorts(Usher usher) {
    return usher.equals(ushers.get(usher.entrant));
  }

  void readSoon() {
    newsMeanwhile = readDue;
    if (!readDue) {
      readDue = true;
      log.change(
          (_, decided) -> decided.accept(Decision.to()),
          _ -> {
            readDue = false;
            goOn();
            if (newsMeanwhile) {
              newsMeanwhile = false;
              readSoon();
            }
          });
    }
  }

  private void connectionsChanged() {
    if (!isShared() && tournament().stage() != Table.Stage.OVER) {
      table = null;
      unpushed = true;
    }
  }

  private void changed() {
    table = null;
    unpushed = true;
    if (tournament().round() != round) {
      round = tournament().round();
      roundBegan = now();
      restEnds = null;
    }
  }

  void tick() {
    followers.removeIf(Session::isClosed);
    if (ushers.values().removeIf(Usher::isClosed)) {
      connectionsChanged();
    }
    if (log.tournament() == null) {
      return;
    }
    ticks++;
    if (!isInUse()) {
      return;
    }
    lastInUse = ticks;
    if (ticks % (isShared() ? TICKS_A_READ_IF_SHARED : TICKS_A_READ) == 0) {
      readSoon();
    }
    if (restEnds != null || tournament().stage() == Table.Stage.OVER) {
      goOn();
    }
    if (unpushed && ticks >= nextPush && !followers.isEmpty()) {
      unpushed = false;
      long rows = (long) followers.size() * (table().players().size() + table().games().size());
      nextPush = ticks + LEAST_TICKS_A_PUSH + rows / ROWS_PUSHED_A_TICK;
      Notice notice = new Notice(table(), null);
      followers.forEach(follower -> follower.send(notice));
    }
  }

  /** Does what the tournament, as it was last read, calls for. */
  void goOn() {
    Tournament tournament = log.tournament();
    if (tournament == null) {
      return;
    }
    lastInUse = ticks;
    rooms.look(tournament);
    seatEverybody();
    if (tournament.stage() == Table.Stage.OVER) {
      sayGoodbye();
    } else if (tournament.waitsForTheAway()) {
      // Once enough are back, the others get the time to follow.
      restEnds = now() + LONGEST_REST_NANOS;
    } else if (tournament.isBetweenRounds()
        && !pairing
        && hasRested(tournament)
        && hasSpace(tournament)) {
      pairing = true;
      log.change(this::pair, this::paired);
    }
  }

  private void seatEverybody() {
    ushers.values().forEach(Usher::tryAgain);
  }

  /** An entrant who is still in its room has yet to hear how the game ended. */
  private void sayGoodbye() {
    Notice end = new Notice(table(), null);
    for (Usher usher : List.copyOf(ushers.values())) {
      if (!usher.isClosed() && !usher.isPlaying()) {
        followers.remove(usher.session);
        usher.session.escortedBy(null);
        usher.session.send(end);
      }
    }
  }

  private boolean hasRested(Tournament tournament) {
    long now = now();
    boolean isLast = tournament.round() == 0 || tournament.round() >= tournament.rounds();
    long rest = isLast ? 0 : Math.min((now - roundBegan) / SHARE_OF_REST, LONGEST_REST_NANOS);
    restEnds = restEnds == null ? Long.valueOf(now + rest) : restEnds;
    return now - restEnds >= 0;
  }

  private boolean hasSpace(Tournament tournament) {
    return tournament.round() >= tournament.rounds()
        || (ownRooms.canAdopt()
            && !context.services().store().isFullFor(tournament.terms.origin()));
  }

  private void pair(Tournament tournament, Consumer<Decision> decided) {
    if (!tournament.isBetweenRounds()) {
      decided.accept(Decision.to());
      return;
    }
    CompletableFuture<Optional<Round>> next =
        CompletableFuture.supplyAsync(
            () -> Round.next(tournament), context.services().background());
    context.when(
        next,
        round ->
            round.ifPresentOrElse(
                pairs -> number(pairs, decided),
                () -> decided.accept(Decision.to(new TournamentEntry.Ended()))),
        () -> {
          LOG.error("A round could not be paired", next.exceptionNow());
          decided.accept(Decision.to(new TournamentEntry.Switched(true, tournament.allowsChat())));
        });
  }

  /** Gets a serial number for each of the round's rooms. */
  private void number(Round next, Consumer<Decision> decided) {
    List<CompletableFuture<Long>> serials =
        Stream.generate(CompletableFuture<Long>::new).limit(next.rooms()).toList();
    for (CompletableFuture<Long> serial : serials) {
      finder.withSerial(serial::complete, () -> serial.cancel(false));
    }
    context.when(
        CompletableFuture.allOf(serials.toArray(CompletableFuture<?>[]::new)),
        _ ->
            decided.accept(
                Decision.to(next.entry(serials.stream().map(CompletableFuture::join).iterator()))),
        () -> decided.accept(Decision.to()));
  }

  /** If nothing was written, the next tick tries again. */
  private void paired(Decision decision) {
    pairing = false;
    if (!decision.entries().isEmpty()) {
      rooms.openAll(tournament());
      goOn();
    }
  }

  /** It is kept for a while, so that one who asks again and again has its log read only once. */
  boolean isNeeded() {
    return isInUse() || (log.tournament() != null && ticks - lastInUse < TICKS_KEPT);
  }

  private boolean isInUse() {
    return !ushers.isEmpty() || !followers.isEmpty() || !log.isIdle() || isUnderWay();
  }

  /** Its own rooms end even if everybody has gone, and the next round must follow them. */
  private boolean isUnderWay() {
    Tournament tournament = log.tournament();
    return tournament != null && (!tournament.running().isEmpty() || tournament.isBetweenRounds());
  }

  private long now() {
    return context.services().nanos().getAsLong();
  }
}
