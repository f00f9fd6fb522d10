package nmk.server.ai.tune;

import static nmk.server.game.nmk.Positions.size;
import static org.assertj.core.api.Assertions.assertThat;

import nmk.server.ai.arena.FairOpenings;
import nmk.server.ai.nmk.eval.WeightsFile;
import nmk.server.ai.nmk.search.Perception;
import nmk.server.game.nmk.Position;
import org.junit.jupiter.api.Test;

class ContestantTest {
  private final Perception perception = Perception.clear(WeightsFile.shipped());

  @Test
  void moreNodesLeadAndEqualsAreLevel() {
    assertThat(lead(3000, 100)).isGreaterThan(4);
    assertThat(lead(100, 100)).isZero();
  }

  private int lead(int nodes, int rivalNodes) {
    Position empty = Position.empty(size("15-15-5"));
    return FairOpenings.generate(empty, 1)
        .limit(8)
        .mapToInt(moves -> {
          Position opening = empty.copy();
          moves.forEach(opening::play);
          return new Contestant(perception, nodes)
              .leadOver(new Contestant(perception, rivalNodes), opening);
        })
        .sum();
  }
}
