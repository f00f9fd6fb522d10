package nmk.server.ai;

import nmk.protocol.message.Action;
import org.jspecify.annotations.Nullable;

/** What a person should do and, if a few words can say it, why: {@code wins in 3}. */
public record Advice(Action action, @Nullable String reason) {}
