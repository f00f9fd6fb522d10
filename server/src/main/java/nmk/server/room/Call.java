package nmk.server.room;

import nmk.protocol.json.Notice;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Request;
import nmk.protocol.message.RoomCodes;
import org.jspecify.annotations.Nullable;

/** A request on its way to an answer. Its session sends no other until this one is done. */
record Call(Session from, Request request, @Nullable String id) {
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

  void missed(Refused refusal) {
    answer(from.origin().missed(refusal));
  }

  /** An address that has used up its guesses must not learn that a secret code was right. */
  boolean mayLookUp(String code) {
    if (RoomCodes.isSecret(RoomCodes.normal(code)) && from.origin().guesses.isSpent()) {
      answer(Origin.TOO_MANY_GUESSES);
      return false;
    }
    return true;
  }
}
