package nmk.protocol.text;

import java.util.List;
import nmk.protocol.board.Notation;
import nmk.protocol.board.Style;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Play;
import nmk.protocol.message.Request;

/** Where a dialogue takes place: all that it can do to the world outside. */
public interface Stage {
  enum Ending {
    /** The sitting is over. */
    LEFT,
    /** The person wants to go. */
    QUIT,
    /** The room is left behind, but the person goes on with a study or another game. */
    GOES_ON,
    /** The tournament is over. */
    TOURNAMENT_OVER
  }

  Style style();

  /** Whether a line is read only when one is asked for, as from a pipe. */
  default boolean readsOnRequest() {
    return false;
  }

  /** What to tell the other player, so that they can join this room. The title names its game. */
  List<String> invitation(String room, String title);

  void say(String line);

  /** Says what the person wants to read whole, even if it has to cover the board for a while. */
  default void sayAtLength(List<String> lines) {
    lines.forEach(this::say);
  }

  /** Brings a move into view and points at it, on a full screen. */
  default void pointAt(Play play) {}

  /** The person has typed a move in another notation than before. */
  default void notationChanged(Notation notation) {}

  /** A seat was taken, or taken again. Whoever shows its token can come back to it. */
  void seated(Event.Joined seat);

  /** A tournament was entered, or entered again. The token holds for all its rounds. */
  default void entered(Event.Entered entry) {}

  /** Writes a game to a file, if that can be done here, and returns what to tell the person. */
  String save(String file, GameRecord game);

  /** The answer must come back to the dialogue with this id. */
  void send(Request request, String id);

  /** The server has refused a request made outside any room. */
  void turnedAway(Refused refusal);

  void ended(Ending ending);
}
