package nmk.server.ai.tune;

import java.util.EnumMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntBiFunction;
import nmk.server.ai.nmk.search.Parameter;

/**
 * Simultaneous perturbation (Spall, 1992): every parameter is moved a step up or down by chance,
 * that setting meets its opposite, and all parameters shift a little towards the winner's.
 */
final class Spsa {
  /** The part of a step that one win is worth at the start. It shrinks to a fifth of that. */
  private static final double RATE = 0.03;

  private final Map<Parameter, Double> values = new EnumMap<>(Parameter.class);

  Spsa() {
    for (Parameter parameter : Parameter.values()) {
      values.put(parameter, parameter.value);
    }
  }

  synchronized Map<Parameter, Double> values() {
    return new EnumMap<>(values);
  }

  /**
   * Several threads may each make a trial at once.
   *
   * @param progress from 0 at the first trial to 1 at the last
   * @param contest gives the first setting's wins less its losses against the second
   */
  void trial(
      SplittableRandom random,
      double progress,
      ToIntBiFunction<ToDoubleFunction<Parameter>, ToDoubleFunction<Parameter>> contest) {
    Map<Parameter, Double> middle = values();
    Map<Parameter, Double> steps = new EnumMap<>(Parameter.class);
    for (Parameter each : Parameter.values()) {
      steps.put(each, random.nextBoolean() ? each.step : -each.step);
    }
    int lead =
        contest.applyAsInt(
            each -> middle.getOrDefault(each, 0.0) + steps.getOrDefault(each, 0.0),
            each -> middle.getOrDefault(each, 0.0) - steps.getOrDefault(each, 0.0));
    double shift = RATE * (1 - 0.8 * progress) * lead;
    synchronized (this) {
      values.replaceAll((each, value) -> value + shift * steps.getOrDefault(each, 0.0));
    }
  }
}
