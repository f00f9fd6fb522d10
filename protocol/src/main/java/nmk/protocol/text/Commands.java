package nmk.protocol.text;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import nmk.protocol.files.Sizes;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Request;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Settings.Against;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import org.jspecify.annotations.Nullable;

/** The words that can be typed, and the requests that they stand for. */
final class Commands {
  static final List<String> ROOM_HELP =
      List.of(
          "D1  or  r 0 c 3        a move: column letter and row from 1, or both from 0",
          "board                  show the board again",
          "resign                 give this game up",
          "yes, no                after a game: play again, or stop",
          "list                   the public rooms",
          "quit                   leave");

  static final List<String> LOBBY_HELP =
      List.of(
          "play [N-M-K] [level L] play the computer: N rows, M columns, K in a row, level 1 to 5",
          "2p [N-M-K]             two players at this keyboard",
          "host [N-M-K]           open a room for another player",
          "list                   the public rooms",
          "join [ROOM]            take a seat in a room",
          "json on, json off      show the wire, or text. JSON can be typed on any line",
          "quit                   leave",
          "In a game, a move is D1 or r 0 c 3, and help lists the rest.");

  private Commands() {}

  /**
   * The request for a line that starts with a command's word.
   *
   * @throws IllegalArgumentException with a sentence for the typist, if the rest is wrong
   */
  static Optional<Request> parse(Typed typed) {
    return Optional.ofNullable(
        switch (typed.word()) {
          case "play" -> create(Against.COMPUTER, typed);
          case "2p" -> create(Against.SELF, typed);
          case "host" -> create(Against.HUMAN, typed);
          case "join" -> new Request.Join(typed.rest().isEmpty() ? null : typed.rest(), null);
          case "list" -> new Request.ListRooms(page(typed));
          case "resign" -> typed.rest().isEmpty() ? new Request.Resign() : null;
          default -> null;
        });
  }

  private static Request create(Against opponent, Typed typed) {
    List<String> board = new ArrayList<>();
    int level = Settings.DEFAULT.level();
    for (Iterator<String> words = typed.arguments().iterator(); words.hasNext(); ) {
      String word = words.next();
      if (word.equalsIgnoreCase("level")) {
        level = number("level", words.hasNext() ? words.next() : "");
      } else {
        board.add(word);
      }
    }
    Size size = board.isEmpty() ? null : Sizes.parse(String.join(" ", board));
    return new Request.Create(
        new Setup.Nmk(size), Settings.DEFAULT.against(opponent, level), null, null);
  }

  private static @Nullable Long page(Typed typed) {
    if (typed.rest().isEmpty()) {
      return null;
    }
    if (!typed.rest().matches("\\d{1,18}")) {
      throw new IllegalArgumentException("type " + typed.word() + " alone for the first page");
    }
    return Long.parseLong(typed.rest());
  }

  private static int number(String what, String word) {
    if (!word.matches("\\d{1,9}")) {
      throw new IllegalArgumentException(what + " needs a number, not " + Printable.quote(word));
    }
    return Integer.parseInt(word);
  }
}
