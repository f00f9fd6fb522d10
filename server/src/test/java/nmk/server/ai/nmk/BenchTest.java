package nmk.server.ai.nmk;

import static org.assertj.core.api.Assertions.assertThat;

import nmk.server.ai.nmk.eval.WeightsFile;
import org.junit.jupiter.api.Test;

class BenchTest {
  /** A refactoring keeps it. A change of play or of the weights updates it, and says why. */
  private static final long SIGNATURE = 264_722;

  @Test
  void theBenchVisitsTheSameNodesAsBefore() {
    assertThat(Bench.nodes(Bench.DEPTH, WeightsFile.shipped())).isEqualTo(SIGNATURE);
  }
}
