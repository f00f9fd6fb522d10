package nmk.server.ai;

import java.util.concurrent.CompletableFuture;
import nmk.protocol.message.Action;
import nmk.server.game.Game;
import org.jspecify.annotations.Nullable;

/** Thinks somewhere else, so that the caller's thread stays free. */
public interface Computer {
  /** The caller gives up {@code game}. Cancelling the answer stops the search. */
  CompletableFuture<Action> choose(Game game, double level, int thinkMillis, @Nullable Long seed);

  /** As {@link #choose}, for a hint. */
  CompletableFuture<Advice> advise(Game game, double level, int thinkMillis, @Nullable Long seed);
}
