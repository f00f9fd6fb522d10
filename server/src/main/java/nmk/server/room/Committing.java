package nmk.server.room;

import nmk.server.room.rules.Verdict.Change;
import org.jspecify.annotations.Nullable;

/** How the parts of a room have a change written, applied and told. */
interface Committing {
  /** Finishes the call, if there is one. {@code applied} runs before anyone is told. */
  void commit(@Nullable Call call, Change change, Runnable applied);

  /** For a change that nobody has asked for. */
  default void commit(Change change) {
    commit(null, change, () -> {});
  }
}
