package nmk.server.club;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Stats;
import nmk.server.journal.Sitting;
import nmk.server.journal.TournamentEntry;
import nmk.server.lobby.Club;
import nmk.server.lobby.RoomFinder;
import nmk.server.lobby.Rooms;
import nmk.server.room.RoomContext;
import nmk.server.tournament.Decisions;
import nmk.server.tournament.Encounter;
import nmk.server.tournament.Tournament;

/**
 * Sees to it that each running game of a tournament has its room, on this server or another. The
 * server that pairs a round opens them. If it dies before it has, any other does.
 */
final class RoundRooms {
  /** How long the server that has paired a round is given. */
  private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(1);

  private final SharedLog log;
  private final Rooms rooms;
  private final RoomFinder finder;
  private final RoomContext context;
  private final Runnable found;
  private final Set<Encounter> elsewhere = new HashSet<>();
  private final Set<Encounter> underWay = new HashSet<>();
  private final Map<Encounter, Long> missedSince = new HashMap<>();

  /** {@code found} runs whenever another room can be entered. */
  RoundRooms(SharedLog log, Club.Grounds grounds, Runnable found) {
    this.log = log;
    this.rooms = grounds.rooms();
    this.finder = grounds.finder();
    this.context = rooms.context();
    this.found = found;
  }

  boolean exists(Encounter game) {
    return elsewhere.contains(game) || rooms.find(game.room()) != null;
  }

  /** It may have closed. */
  void doubt(Encounter game) {
    elsewhere.remove(game);
  }

  void openAll(Tournament tournament) {
    tournament.running().forEach(game -> open(tournament, game));
  }

  /** Looks for each room that is not known to exist. */
  void look(Tournament tournament) {
    elsewhere.removeIf(game -> !game.isRunning());
    missedSince.keySet().removeIf(game -> !game.isRunning());
    for (Encounter game : tournament.running()) {
      if (!exists(game) && underWay.add(game)) {
        context.when(
            finder.read(game.room()),
            room -> {
              underWay.remove(game);
              if (room.isPresent()) {
                missedSince.remove(game);
                elsewhere.add(game);
                found.run();
              } else {
                missed(game);
              }
            },
            () -> underWay.remove(game));
      }
    }
  }

  /** A room closes in the commit that has its result. So the log says if it never was open. */
  private void missed(Encounter game) {
    long now = context.services().nanos().getAsLong();
    if (now - missedSince.computeIfAbsent(game, _ -> now) >= PATIENCE_NANOS) {
      missedSince.remove(game);
      log.change(
          (tournament, decided) -> {
            open(tournament, game);
            decided.accept(Decisions.Decision.to());
          },
          _ -> {});
    }
  }

  private void open(Tournament tournament, Encounter game) {
    if (game.isRunning() && !exists(game) && underWay.add(game)) {
      rooms.open(
          sitting(tournament.terms, game),
          _ -> {
            underWay.remove(game);
            found.run();
          });
    }
  }

  private Sitting sitting(TournamentEntry.Organized terms, Encounter game) {
    Settings settings =
        Settings.DEFAULT
            .against(Settings.Against.HUMAN, Settings.DEFAULT.level())
            .timed(terms.clock())
            .ratedIf(terms.rated());
    return new Sitting(
        game.room(),
        requireNonNull(game.serial),
        terms.origin(),
        terms.setup(),
        settings,
        /* game= */ 1,
        context.deal(settings, 0),
        /* opening= */ null,
        /* chosen= */ null,
        log.code,
        List.of(game.first.who(), game.second.who()),
        Stats.NONE,
        /* end= */ null);
  }
}
