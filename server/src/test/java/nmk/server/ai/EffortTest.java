package nmk.server.ai;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EffortTest {
  @Test
  void aWholeLevelLeavesTheLuckOfASeededGameAlone() {
    SplittableRandom random = new SplittableRandom(1);
    assertThat(new Effort(3, 1, null).drawWholeLevel(random)).isEqualTo(3);
    assertThat(random.nextLong()).isEqualTo(new SplittableRandom(1).nextLong());
  }

  @Test
  void eachTenthDrawsTheLevelAboveMoreOften() {
    assertThat(IntStream.rangeClosed(10, 50).map(tenths -> sumOfDraws(tenths / 10.0)))
        .isSorted()
        .doesNotHaveDuplicates();
  }

  private static int sumOfDraws(double level) {
    SplittableRandom random = new SplittableRandom(1);
    Effort effort = new Effort(level, 1, null);
    return IntStream.generate(() -> effort.drawWholeLevel(random)).limit(1000).sum();
  }
}
