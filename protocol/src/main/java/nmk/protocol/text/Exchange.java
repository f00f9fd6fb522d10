package nmk.protocol.text;

import java.util.Objects;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Request;
import org.jspecify.annotations.Nullable;

/** Sends a dialogue's requests, and knows the one whose answer has not begun to arrive. */
final class Exchange {
  /** {@code typed} is the line that asked for the request, unless the dialogue did so itself. */
  record Sent(Request request, String id, @Nullable Typed typed) {
    boolean isAnsweredBy(Event event, @Nullable String eventId) {
      if (event instanceof Refused refusal && refusal.code() == ErrorCode.TOO_LONG) {
        // The server has skipped the line, and with it the id.
        return true;
      }
      // A move first declines the open offer. Until "moved" it would still seem to be our turn.
      boolean prelude =
          (event instanceof Event.Declined || event instanceof Event.Withdrawn)
              && (request instanceof Request.Move || request instanceof Request.Choose);
      return !prelude && Objects.equals(eventId, id);
    }
  }

  private final Stage stage;
  private long count;
  private @Nullable Sent awaited;

  Exchange(Stage stage) {
    this.stage = stage;
  }

  void send(Request request, @Nullable Typed typed) {
    awaited = new Sent(request, "\"d" + ++count + "\"", typed);
    stage.send(request, awaited.id());
  }

  @Nullable Sent awaited() {
    return awaited;
  }

  /** The request that this event answers, if any. It is awaited no longer. */
  @Nullable Sent settle(Event event, @Nullable String id) {
    Sent sent = awaited;
    if (sent == null || !sent.isAnsweredBy(event, id)) {
      return null;
    }
    awaited = null;
    return sent;
  }
}
