package nmk.server.room;

import nmk.protocol.json.Notice;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Request;
import org.jspecify.annotations.Nullable;

/**
 * A request on its way to an answer. Its sender makes no other until this one is done.
 *
 * @param arrived the game time at which the request came, before the server made it wait
 */
public record Call(Member from, Request request, @Nullable String id, long arrived) {
  public boolean isEntrance() {
    return request instanceof Request.Create
        || request instanceof Request.Join
        || request instanceof Request.Watch
        || request instanceof Request.Resume;
  }

  public void reply(Event event) {
    from.send(new Notice(event, id));
  }

  public void answer(Event event) {
    reply(event);
    done();
  }

  public void refuse(ErrorCode code, String message) {
    answer(new Refused(code, message));
  }

  /** Refuses a wrong code or token, and counts it as a guess. */
  public void missed(Refused refusal) {
    answer(from.limits().missed(refusal));
  }

  public void retry() {
    from.retry(request, id);
  }

  public void done() {
    from.answered();
  }
}
