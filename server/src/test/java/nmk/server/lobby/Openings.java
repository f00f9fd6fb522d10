package nmk.server.lobby;

import java.util.ArrayList;
import java.util.List;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Play;
import nmk.protocol.message.Request;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import nmk.protocol.message.TimeControl;

/** Requests for rooms that begin with many moves. */
final class Openings {
  private Openings() {}

  /** On 100-100-100, filled in reading order, which ends no game before the last row. */
  static Request.Create of(int moves) {
    List<Play> plays = new ArrayList<>();
    for (int i = 0; i < moves; i++) {
      plays.add(new Cell(i / 100, i % 100));
    }
    return new Request.Create(
        new Setup.Nmk(new Size(100, 100, 100)),
        Settings.DEFAULT.against(Settings.Against.SELF, 1).timed(new TimeControl(60, 0)),
        null,
        plays);
  }
}
