package nmk.protocol.message;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Collectors;

/** A game in a few fields, for lists. */
@Tagged("game")
public sealed interface Summary {
  /** The game in a few words. */
  String title();

  record Nmk(@Flat Size size, @Flat Rules rules) implements Summary {
    @Override
    public String title() {
      return size + rules.suffix();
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
      return new Trios(trios.grid().size(), trios.grid().getFirst().length(), trios.rules());
    }
    Setup.Nmk nmk = (Setup.Nmk) setup;
    return new Nmk(requireNonNull(nmk.size()), nmk.rules());
  }
}
