package nmk.protocol.files;

import java.util.Locale;
import java.util.stream.Stream;
import nmk.protocol.message.Rules;

/** The names that the Gomocup gives to the rules. */
final class Leagues {
  private Leagues() {}

  /** A league has a name such as Standard1 or Renju2024. All others play the free rule. */
  static Rules rulesOf(String league) {
    String lower = league.toLowerCase(Locale.ROOT);
    return Stream.of(Rules.EXACT, Rules.RENJU, Rules.CARO)
        .filter(rules -> lower.contains(nameOf(rules).toLowerCase(Locale.ROOT)))
        .findFirst()
        .orElse(Rules.FREE);
  }

  static String nameOf(Rules rules) {
    if (rules.isFree()) {
      return "Freestyle";
    }
    return rules.isRenju() ? "Renju" : rules.isCaro() ? "Caro" : "Standard";
  }
}
