package nmk.protocol.message;

import static java.util.Objects.requireNonNull;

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

  /** The summary of a setup that has nothing left out. */
  static Summary of(Setup setup) {
    return new Nmk(requireNonNull(((Setup.Nmk) setup).size()));
  }
}
