package nmk.server.ai.coach;

import java.util.Objects;
import nmk.protocol.board.Notation;
import nmk.protocol.board.Sides;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Effect;
import nmk.protocol.message.Outlook;
import nmk.protocol.message.Play;
import nmk.server.game.Game;
import nmk.server.game.nmk.NmkGame;

/** Says in a sentence what is wrong with a move. Both outlooks are for the side that made it. */
final class Faults {
  private Faults() {}

  /** {@code before} is the game in which the move is made. */
  static String of(Game before, Outlook played, Outlook best) {
    String cell = Notation.LETTERS.spell(best.move());
    if (!best.isForcedWin()) {
      return withoutTheAnswer(before, played, best);
    }
    return Objects.equals(best.winsIn(), 1)
        ? "It misses the win at " + cell + "."
        : "It misses a forced win in " + best.winsIn() + ", which begins with " + cell + ".";
  }

  /** For one who is still looking for the better move. */
  static String withoutTheAnswer(Game before, Outlook played, Outlook best) {
    if (best.isForcedWin()) {
      return "It misses a forced win in " + best.winsIn() + ".";
    }
    Game after = before.copy();
    after.play(played.move());
    if (played.line().size() < 2 || after.result() != null) {
      return "It ends the game, in which there was more to gain.";
    }
    String other = Sides.name(after.symbol(after.turn()));
    Play reply = played.line().get(1);
    String fault =
        after instanceof NmkGame nmk
            ? new Threats(nmk.position()).fault((Cell) reply, played)
            : "lets " + other + " answer " + withFlips(after, reply);
    Integer kept = played.margin();
    Integer most = best.margin();
    return kept == null || most == null
        ? "It " + fault + "."
        : "It " + fault + ", and ends " + cards(kept) + " instead of " + cards(most) + ".";
  }

  private static String withFlips(Game game, Play reply) {
    int flips = ((Effect.Placed) game.preview(reply).effect()).flipped().size();
    return Notation.LETTERS.spell(reply)
        + (flips == 0 ? "" : ", which flips " + (flips == 1 ? "a card" : flips + " cards"));
  }

  private static String cards(int margin) {
    return margin == 0
        ? "level"
        : Math.abs(margin) + (margin > 0 ? " cards ahead" : " cards behind");
  }
}
