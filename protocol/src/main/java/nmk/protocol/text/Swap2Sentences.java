package nmk.protocol.text;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import nmk.protocol.message.Event;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Take;
import nmk.protocol.message.View;

/** Leads a player through the opening of swap2, a step at a time. */
final class Swap2Sentences {
  private static final String THEN = " The other player then picks a side, so keep it even.";

  private Swap2Sentences() {}

  /** What the player whose turn it is has to do. It is empty once the sides are chosen. */
  static Optional<String> nextStep(View view, int ply) {
    if (!(view instanceof View.Nmk nmk) || !nmk.hasOpenSides()) {
      return Optional.empty();
    }
    if (nmk.choices() != null) {
      return Optional.of(
          "Type X or O to take that side. O moves next."
              + (nmk.choices().contains(Take.MORE)
                  ? " Or type more, to add two stones and let the other player pick."
                  : ""));
    }
    return Optional.of(
        switch (ply) {
          case 0 -> "Place three stones: X, O and X." + THEN;
          case 1 -> "Now place an O.";
          case 3 -> "Place two stones: O and X." + THEN;
          default -> "Now place an X, your last stone before the sides are chosen.";
        });
  }

  static String choice(int seat, Take take, IntFunction<String> names) {
    String chooser = Sentences.opening(names.apply(seat));
    return take == Take.MORE
        ? chooser + " adds two more stones, and leaves the choice to the other player."
        : "%s takes %s, so %s plays %s."
            .formatted(
                chooser, take, names.apply(Seats.other(seat)), take == Take.X ? Take.O : Take.X);
  }

  /** The choice that followed this move of a recorded game, if one did. */
  static Optional<String> choiceAfter(Event.Moved move, GameRecord game) {
    List<Take> taken = game.taken();
    if (move.choices() == null || taken == null) {
      return Optional.empty();
    }
    long earlier =
        game.moves().stream().limit(move.ply() - 1).filter(m -> m.choices() != null).count();
    return taken.stream()
        .skip(earlier)
        .findFirst()
        .map(take -> choice(move.turn(), take, seat -> Sentences.name(game.players(), seat)));
  }
}
