package nmk.server.room.rules;

import java.util.List;
import java.util.stream.Stream;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Status;
import nmk.server.journal.Entry;

/** What a room's rules make of a request. */
public sealed interface Verdict {
  /** Nothing changes. */
  record Refusal(Refused error) implements Verdict {
    Refusal(ErrorCode code, String message) {
      this(new Refused(code, message));
    }

    static Refusal notPlaying(Status status) {
      return new Refusal(
          ErrorCode.NOT_PLAYING,
          status == Status.WAITING
              ? "The game has not begun. Wait for the other player."
              : "The game is over. Ask to play again, or leave.");
    }
  }

  /**
   * The entries go to the journal, and once they are safe everyone is told the events.
   *
   * @param thenState whether everyone gets the whole new state after the events
   */
  record Change(List<Entry> entries, List<Event> events, boolean thenState) implements Verdict {
    /** For what is not stored, such as an offer. */
    static Change telling(Event... events) {
      return new Change(List.of(), List.of(events), false);
    }

    /** For a change that no one event tells, such as an undo. */
    static Change toNewState(List<Entry> entries) {
      return new Change(entries, List.of(), true);
    }

    /** Both, in one commit. */
    Change then(Change next) {
      return new Change(
          Stream.concat(entries.stream(), next.entries.stream()).toList(),
          Stream.concat(events.stream(), next.events.stream()).toList(),
          thenState || next.thenState);
    }
  }
}
