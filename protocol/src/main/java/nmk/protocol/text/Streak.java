package nmk.protocol.text;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import nmk.protocol.message.Levels;
import nmk.protocol.message.Seats;

/** A person's run of wins or losses against the computer, and the level that it suggests. */
final class Streak {
  private static final int LONG_ENOUGH = 3;
  private static final double STEP = 0.5;

  /** The winner of each game that was seen to end, by its number. An undo can end a game again. */
  private final Map<Integer, Integer> winners = new HashMap<>();

  void clear() {
    winners.clear();
  }

  /** Notes the end of a game of the person, who has seat 1. Gives advice once in each run. */
  Optional<String> note(int game, int winner, double level) {
    if (Objects.equals(winners.put(game, winner), winner)) {
      return Optional.empty();
    }
    int run = 0;
    while (winner != Seats.NONE && winners.getOrDefault(game - run, Seats.NONE) == winner) {
      run++;
    }
    boolean won = winner == 1;
    double next = Levels.shifted(level, won ? STEP : -STEP);
    if (run != LONG_ENOUGH || next == level) {
      return Optional.empty();
    }
    return Optional.of(
        "You have "
            + (won ? "won " : "lost ")
            + run
            + " games in a row. For "
            + (won ? "a harder" : "an easier")
            + " one, leave and choose level "
            + Levels.spell(next)
            + ".");
  }
}
