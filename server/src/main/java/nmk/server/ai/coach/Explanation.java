package nmk.server.ai.coach;

import java.util.Optional;
import nmk.server.ai.Advice;
import nmk.server.ai.nmk.Analysis;
import nmk.server.game.nmk.Mark;
import nmk.server.game.nmk.Position;
import org.jspecify.annotations.Nullable;

/** What the analysis of a position means. */
public record Explanation(Position position, Analysis analysis) {
  private static final int GOMOKU_K = 5;

  public Advice advice() {
    return new Advice(analysis.best(), reason());
  }

  /** Who wins by force, and with which of their moves from here. */
  public Optional<String> verdict() {
    int endsIn = analysis.endsIn();
    Mark winner = endsIn > 0 ? position.toMove() : position.toMove().other();
    return endsIn == 0 ? Optional.empty() : Optional.of(winner + " wins in " + Math.abs(endsIn));
  }

  private @Nullable String reason() {
    if (position.wouldWin(position.toMove(), analysis.best())) {
      return "wins";
    }
    if (analysis.endsIn() > 0) {
      return "wins in " + analysis.endsIn();
    }
    if (position.wouldWin(position.toMove().other(), analysis.best())) {
      return position.size().k() == GOMOKU_K ? "blocks a four" : "blocks the line";
    }
    return null;
  }
}
