package nmk.protocol.message;

import static java.util.Objects.requireNonNullElse;

import java.util.List;

/** The score of a sitting. Wins are by seat; {@code best} is the longest winning line, or 0. */
public record Stats(int games, List<Integer> wins, int draws, int best) {
  public static final Stats NONE = new Stats(0, List.of(0, 0), 0, 0);

  public Stats plus(Result result) {
    int winner = result.winner();
    if (winner == Seats.NONE && result.reason() == Result.Reason.ABANDONED) {
      return this;
    }
    return new Stats(
        games + 1,
        List.of(wins.get(0) + (winner == 1 ? 1 : 0), wins.get(1) + (winner == 2 ? 1 : 0)),
        draws + (winner == Seats.NONE ? 1 : 0),
        Math.max(best, requireNonNullElse(result.length(), 0)));
  }
}
