package nmk.server.ai.tune;

import static nmk.server.ai.nmk.search.Parameter.GAP;
import static nmk.server.ai.nmk.search.Parameter.SAFE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import nmk.server.ai.nmk.search.Parameter;
import org.junit.jupiter.api.Test;

class SpsaTest {
  private static final double BEST_GAP = GAP.value + 3 * GAP.step;
  private static final double BEST_SAFE = SAFE.value - 2 * SAFE.step;

  @Test
  void itFindsTheSettingThatWinsMostOftenAmongNoisyGames() {
    Spsa spsa = new Spsa();
    SplittableRandom random = new SplittableRandom(1);
    for (int trial = 0; trial < 5000; trial++) {
      spsa.trial(
          random,
          trial / 5000.0,
          (one, other) -> random.nextGaussian() < fault(other) - fault(one) ? 1 : -1);
    }
    assertThat(spsa.values().get(GAP)).isCloseTo(BEST_GAP, within(GAP.step / 2));
    assertThat(spsa.values().get(SAFE)).isCloseTo(BEST_SAFE, within(SAFE.step / 2));
  }

  private static double fault(ToDoubleFunction<Parameter> setting) {
    return 0.05
        * (Math.pow((setting.applyAsDouble(GAP) - BEST_GAP) / GAP.step, 2)
            + Math.pow((setting.applyAsDouble(SAFE) - BEST_SAFE) / SAFE.step, 2));
  }
}
