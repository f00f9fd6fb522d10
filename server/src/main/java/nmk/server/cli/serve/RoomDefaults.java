package nmk.server.cli.serve;

import nmk.protocol.message.Rules;
import nmk.protocol.message.Size;
import nmk.protocol.message.TimeControl;
import org.jspecify.annotations.Nullable;

/**
 * What a server gives a room whose creator has not chosen.
 *
 * @param size the usual board
 * @param rules those on the usual board; a room that names a board or rules says itself
 * @param clock for every room that names none, whatever its game
 */
public record RoomDefaults(Size size, Rules rules, @Nullable TimeControl clock) {
  public static final RoomDefaults PLAIN = new RoomDefaults(Size.TIC_TAC_TOE);

  public RoomDefaults(Size size) {
    this(size, Rules.FREE, null);
  }
}
