package nmk.server.room;

import nmk.protocol.json.Notice;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Request;
import org.jspecify.annotations.Nullable;

/**
 * A request on its way to an answer. Its session sends no other until this one is done.
 *
 * @param arrived the game time at which the request came, before the server made it wait
 */
record Call(Session from, Request request, @Nullable String id, long arrived) {
  void reply(Event event) {
    from.peer().send(new Notice(event, id));
  }

  void answer(Event event) {
    reply(event);
    done();
  }

  void refuse(ErrorCode code, String message) {
    answer(new Refused(code, message));
  }

  void done() {
    from.answered();
  }

  /** Refuses a wrong code or token. */
  void missed(Refused refusal) {
    answer(from.missed(refusal));
  }
}
