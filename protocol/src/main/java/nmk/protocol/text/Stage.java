package nmk.protocol.text;

import java.util.List;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Request;

/** Where a dialogue takes place: all that it can do to the world outside. */
public interface Stage {
  enum Ending {
    /** The sitting is over. */
    LEFT,
    /** The person wants to go. */
    QUIT
  }

  Style style();

  /** What to tell the other player, so that they can join this room. */
  List<String> invitation(String room);

  void say(String line);

  /** The answer must come back to the dialogue with this id. */
  void send(Request request, String id);

  /** The server has refused a request made outside any room. */
  void turnedAway(Refused refusal);

  void ended(Ending ending);
}
