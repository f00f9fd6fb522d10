package nmk.server.room.rules;

import static java.util.Objects.requireNonNull;

import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Result;
import nmk.protocol.text.Sentences;
import nmk.server.journal.Sitting;

/** What the holder of a token is told once its seat is gone. */
public final class Endings {
  public static final Refused BAD_TOKEN =
      new Refused(
          ErrorCode.BAD_TOKEN,
          "That token opens no seat in this room. It is mistyped, or its seat has been given up.");

  private Endings() {}

  /** The seat's last game has a result. {@code code} says whether the room is still there. */
  public static Refused afterAGame(ErrorCode code, Sitting sitting, int seat) {
    Result result = requireNonNull(sitting.end()).result();
    String outcome = Sentences.outcome(result, each -> sitting.occupant(each).name());
    return new Refused(
        code,
        "Your game as "
            + sitting.occupant(seat).name()
            + " has ended. "
            + outcome
            + " Your seat is gone, so start or join another game.",
        new Refused.Ending(seat, result));
  }

  /** The grace ran out before the seat's player had moved. */
  public static Refused withoutAGame(Sitting after, int seat) {
    Refused.Ending ending = new Refused.Ending(seat, null);
    return after.isDeserted()
        ? new Refused(
            ErrorCode.NO_SUCH_ROOM,
            "Your room expired while it was waiting for a player, because you were away too long. Open another.",
            ending)
        : new Refused(
            ErrorCode.BAD_TOKEN,
            "You were away too long before your first move, so your seat was opened again. The game has no result.",
            ending);
  }
}
