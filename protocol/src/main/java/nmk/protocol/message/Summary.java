package nmk.protocol.message;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Collectors;

/** A game in a few fields, for lists. */
@Tagged("game")
public sealed interface Summary {
  /** The game in a few words. */
  String title();

  record Nmk(@Flat Size size) implements Summary {
    @Override
    public String title() {
      return size.toString();
    }
  }

  record Trios(int rows, int cols, List<Variant> rules) implements Summary {
    @Override
    public String title() {
      return "trios "
          + rows
          + "x"
          + cols
          + rules.stream().map(rule -> " " + rule.word()).collect(Collectors.joining());
    }
  }

  /** The summary of a setup that has nothing left out. */
  static Summary of(Setup setup) {
    if (setup instanceof Setup.Trios trios) {
      return new Trios(trios.grid().size(), trios.grid().get(0).length(), trios.rules());
    }
    return new Nmk(requireNonNull(((Setup.Nmk) setup).size()));
  }
}
