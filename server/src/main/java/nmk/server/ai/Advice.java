package nmk.server.ai;

import nmk.protocol.message.Play;
import org.jspecify.annotations.Nullable;

/** A move for a person to make and, if a few words can say it, why: {@code wins in 3}. */
public record Advice(Play play, @Nullable String reason) {}
