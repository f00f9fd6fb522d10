package nmk.server.ai;

import nmk.protocol.message.Action;
import nmk.protocol.message.Play;
import nmk.protocol.message.Take;
import org.jspecify.annotations.Nullable;

/**
 * A move for a person to make and, if a few words can say it, why: {@code wins in 3}.
 *
 * @param take the side to take first, while swap2 waits for that
 */
public record Advice(Play play, @Nullable String reason, @Nullable Take take) {
  public Advice(Play play, @Nullable String reason) {
    this(play, reason, null);
  }

  /** What is to be done now. */
  public Action action() {
    return take == null ? play : new Action.Choice(take);
  }
}
