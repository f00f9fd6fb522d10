package nmk.server.tournament;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jgrapht.Graph;
import org.jgrapht.alg.matching.SparseEdmondsMaximumCardinalityMatching;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;

/**
 * Pairs those who were there at the start by the circle method, which gives each the same number of
 * starts to within one. Games with a late entrant fill the gaps, and further rounds.
 */
final class RoundRobinPairing {
  private RoundRobinPairing() {}

  /** Empty once everybody has met everybody. */
  static Optional<Round> next(Tournament tournament) {
    List<Round.Pair> pairs = circle(tournament.founders, tournament.round());
    Set<Entrant> free = new LinkedHashSet<>(tournament.entrants);
    pairs.forEach(pair -> free.removeAll(List.of(pair.first(), pair.second())));
    pairs.addAll(withLatecomers(List.copyOf(free), Set.copyOf(tournament.founders)));
    return pairs.isEmpty() ? Optional.empty() : Optional.of(new Round(pairs, null));
  }

  /** One place stays, and the others turn by one a round. An odd number leaves that place empty. */
  private static List<Round.Pair> circle(List<Entrant> all, int round) {
    int turning = all.size() - 1 + all.size() % 2;
    List<Round.Pair> pairs = new ArrayList<>();
    if (round >= turning) {
      return pairs;
    }
    if (all.size() > turning) {
      pairs.add(pair(all.get(round), all.getLast(), round));
    }
    for (int away = 1; 2 * away < turning; away++) {
      pairs.add(
          pair(
              all.get((round + away) % turning),
              all.get((round - away + turning) % turning),
              away));
    }
    return pairs;
  }

  private static Round.Pair pair(Entrant one, Entrant other, int parity) {
    return parity % 2 == 0 ? new Round.Pair(one, other) : new Round.Pair(other, one);
  }

  /** One who left before their first game is no part of the tournament. */
  private static List<Round.Pair> withLatecomers(List<Entrant> free, Set<Entrant> founders) {
    List<Entrant> players =
        free.stream().filter(each -> each.isPresent() || each.latest != null).toList();
    Graph<Entrant, DefaultEdge> unmet = new SimpleGraph<>(DefaultEdge.class);
    players.forEach(unmet::addVertex);
    for (Entrant late : players) {
      for (Entrant other : founders.contains(late) ? List.<Entrant>of() : players) {
        if (!other.equals(late) && !late.met.get(other.number)) {
          unmet.addEdge(other, late);
        }
      }
    }
    if (unmet.edgeSet().isEmpty()) {
      return List.of();
    }
    return new SparseEdmondsMaximumCardinalityMatching<>(unmet)
        .getMatching().getEdges().stream()
            .map(edge -> Round.Pair.fairest(unmet.getEdgeSource(edge), unmet.getEdgeTarget(edge)))
            .sorted(Comparator.comparingInt(pair -> pair.first().number))
            .toList();
  }
}
