package nmk.server.tournament;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.alg.matching.SparseEdmondsMaximumCardinalityMatching;
import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedPerfectMatching;
import org.jgrapht.alg.matching.blossom.v5.ObjectiveSense;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;

/**
 * Pairs a round as the cheapest perfect matching. Those who have met have no edge, nor has the bye
 * one to anybody who has had it. A gap in points costs the most, and then a wish to start that
 * cannot be met.
 */
final class SwissPairing {
  /** An entrant is first offered so many of those below it: all edges would take too long. */
  private static final int NEIGHBOURS = 16;

  private static final double COST_OF_A_POINT = 1000;
  private static final double COST_OF_A_START = 150;

  private final List<Entrant> ranked;
  private final Standings standings;

  /** The vertex after those of the entrants, if they are odd. */
  private final int bye;

  private SwissPairing(Tournament tournament) {
    standings = new Standings(tournament);
    ranked = standings.ranked().stream().filter(Entrant::isPresent).toList();
    bye = ranked.size();
  }

  /** Empty after the last round, or if there is no round without a repeat or a second bye. */
  static Optional<Round> next(Tournament tournament) {
    return tournament.round() >= tournament.rounds() || tournament.present().size() < 2
        ? Optional.empty()
        : new SwissPairing(tournament).pair();
  }

  private Optional<Round> pair() {
    for (int reach = NEIGHBOURS; ; reach *= 4) {
      Graph<Integer, DefaultWeightedEdge> graph = graph(reach);
      if (new SparseEdmondsMaximumCardinalityMatching<>(graph).getMatching().isPerfect()) {
        return Optional.of(round(graph));
      }
      if (reach >= ranked.size()) {
        return Optional.empty();
      }
    }
  }

  private Graph<Integer, DefaultWeightedEdge> graph(int reach) {
    Graph<Integer, DefaultWeightedEdge> graph =
        new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
    IntStream.range(0, ranked.size() + ranked.size() % 2).forEach(graph::addVertex);
    for (int upper = 0; upper < ranked.size(); upper++) {
      Entrant one = ranked.get(upper);
      int offered = 0;
      for (int lower = upper + 1; lower < ranked.size() && offered < reach; lower++) {
        if (!one.met.get(ranked.get(lower).number)) {
          graph.setEdgeWeight(
              graph.addEdge(upper, lower), cost(one, ranked.get(lower)) + offered++);
        }
      }
      if (graph.containsVertex(bye) && !one.hadBye) {
        double points = 2 * standings.points(one);
        graph.setEdgeWeight(graph.addEdge(upper, bye), 8 * COST_OF_A_POINT * points + bye - upper);
      }
    }
    return graph;
  }

  private double cost(Entrant one, Entrant other) {
    double gap = 2 * (standings.points(one) - standings.points(other));
    int clash =
        one.starts * other.starts > 0 ? Math.min(Math.abs(one.starts), Math.abs(other.starts)) : 0;
    // A third start too many outweighs a gap in points.
    return COST_OF_A_POINT * gap * gap + COST_OF_A_START * Math.pow(Math.min(clash, 3), 8);
  }

  private Round round(Graph<Integer, DefaultWeightedEdge> graph) {
    List<Round.Pair> pairs = new ArrayList<>();
    Entrant resting = null;
    for (DefaultWeightedEdge edge :
        new KolmogorovWeightedPerfectMatching<>(graph, ObjectiveSense.MINIMIZE)
            .getMatching().getEdges().stream()
                .sorted(Comparator.comparing(graph::getEdgeSource))
                .toList()) {
      Entrant upper = ranked.get(graph.getEdgeSource(edge));
      if (graph.getEdgeTarget(edge) == bye) {
        resting = upper;
      } else {
        pairs.add(Round.Pair.fairest(upper, ranked.get(graph.getEdgeTarget(edge))));
      }
    }
    return new Round(pairs, resting);
  }
}
