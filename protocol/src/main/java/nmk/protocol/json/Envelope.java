package nmk.protocol.json;

import org.jspecify.annotations.Nullable;

/** A message with the {@code id} that ties an answer to its request, kept as JSON text. */
public record Envelope<T>(T message, @Nullable String id) {}
