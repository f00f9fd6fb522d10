package nmk.protocol.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import nmk.protocol.message.Event;
import org.jspecify.annotations.Nullable;

/** An event on its way out. It is encoded once, however many listen. */
public final class Notice {
  private final Event event;
  private final @Nullable String id;
  private byte @Nullable [] line;

  public Notice(Event event, @Nullable String id) {
    this.event = event;
    this.id = id;
  }

  /** An event that came as this line, and goes on as it. */
  public Notice(Envelope<Event> event, String line) {
    this(event.message(), event.id());
    this.line = line.getBytes(UTF_8);
  }

  public Event event() {
    return event;
  }

  public @Nullable String id() {
    return id;
  }

  /** The JSON in UTF-8, without a line end. The array is shared: do not change it. */
  public byte[] line() {
    if (line == null) {
      line = Codec.encode(event, id).getBytes(UTF_8);
    }
    return line;
  }

  /** Does the encoding now, on this thread. */
  public Notice encoded() {
    line();
    return this;
  }
}
