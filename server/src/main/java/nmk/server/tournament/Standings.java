package nmk.server.tournament;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import nmk.protocol.message.Event;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Summary;
import nmk.protocol.message.Table;
import nmk.server.journal.TournamentEntry;
import org.jspecify.annotations.Nullable;

/** A tournament's table as it stands now. */
public final class Standings {
  /** With the longest names, so many still fit an event. */
  private static final int MOST_GAMES_LISTED = 2000;

  private final Tournament tournament;
  private final double[] points;

  /** The sum of the opponents' points. */
  private final double[] buchholz;

  /** The same sum, with each opponent's points weighed by the result against them. */
  private final double[] sonnebornBerger;

  public Standings(Tournament tournament) {
    this.tournament = tournament;
    points = new double[tournament.entrants.size()];
    buchholz = new double[points.length];
    sonnebornBerger = new double[points.length];
    tournament.byes.forEach(bye -> points[bye.entrant().number]++);
    for (Encounter game : tournament.games) {
      points[game.first.number] += game.pointsOf(1);
      points[game.second.number] += game.pointsOf(2);
    }
    for (Encounter game : tournament.games) {
      for (int seat = 1; seat <= 2 && !game.isRunning(); seat++) {
        double theirs = points(game.in(Seats.other(seat)));
        buchholz[game.in(seat).number] += theirs;
        sonnebornBerger[game.in(seat).number] += theirs * game.pointsOf(seat);
      }
    }
  }

  double points(Entrant entrant) {
    return points[entrant.number];
  }

  private Comparator<Entrant> bestFirst() {
    return Comparator.comparingDouble(this::points)
        .thenComparingDouble(entrant -> buchholz[entrant.number])
        .thenComparingDouble(entrant -> sonnebornBerger[entrant.number])
        .reversed();
  }

  /** Without those who have left before their first round. */
  List<Entrant> ranked() {
    return tournament.entrants.stream()
        .filter(each -> each.isPresent() || each.latest != null || each.hadBye)
        .sorted(bestFirst())
        .toList();
  }

  /**
   * With the games of that round, or else the latest ones. {@code unconnected} is true of those who
   * are known to have no connection.
   */
  public Event.Tournament event(
      String code, @Nullable Integer round, Predicate<Entrant> unconnected) {
    TournamentEntry.Organized terms = tournament.terms;
    List<Encounter> games =
        tournament.games.stream().filter(game -> round == null || game.round == round).toList();
    return new Event.Tournament(
        code,
        tournament.stage(),
        terms.format(),
        Summary.of(terms.setup()),
        terms.clock(),
        terms.rated(),
        tournament.round(),
        tournament.rounds(),
        tournament.isPaused() || tournament.waitsForTheAway(),
        tournament.allowsChat(),
        rows(unconnected),
        games.stream()
            .skip(Math.max(0, games.size() - MOST_GAMES_LISTED))
            .map(Standings::pair)
            .toList(),
        tournament.byes.stream()
            .map(bye -> new Table.Bye(bye.round(), bye.entrant().who.name()))
            .toList());
  }

  private List<Table.Row> rows(Predicate<Entrant> unconnected) {
    List<Entrant> ranked = ranked();
    List<Table.Row> rows = new ArrayList<>();
    for (Entrant entrant : ranked) {
      boolean level =
          !rows.isEmpty() && bestFirst().compare(ranked.get(rows.size() - 1), entrant) == 0;
      rows.add(
          new Table.Row(
              level ? rows.getLast().rank() : rows.size() + 1,
              entrant.who.name(),
              points(entrant),
              buchholz[entrant.number],
              sonnebornBerger[entrant.number],
              entrant.absence,
              entrant.who.player() == null ? null : true,
              (needsAConnection(entrant) && unconnected.test(entrant)) ? true : null));
    }
    return rows;
  }

  private boolean needsAConnection(Entrant entrant) {
    return entrant.isPresent()
        && entrant.who.level() == null
        && tournament.stage() != Table.Stage.OVER;
  }

  private static Table.Pair pair(Encounter game) {
    return new Table.Pair(
        game.round,
        game.serial == null ? null : game.room(),
        List.of(game.first.who.name(), game.second.who.name()),
        game.winner,
        game.forfeit ? true : null);
  }
}
