package nmk.server.ai.gomocup;

import static java.util.stream.Collectors.joining;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import nmk.protocol.message.Cell;

/** What the program Yixin-Board adds to the protocol. */
final class Yixin {
  /** Its {@code INFO rule} for renju. To the Gomocup, this is a game that goes on after a five. */
  static final int RENJU = 2;

  /** It sends these by itself, and they need nothing of an engine without blocks or a database. */
  static final Set<String> WITHOUT_EFFECT =
      Set.of(
          "YXSHOWINFO",
          "YXHASHCLEAR",
          "YXSTOP",
          "YXBLOCKRESET",
          "YXBLOCKPATHRESET",
          "YXQUERYDATABASEALL");

  /** The commands other than {@code YXBOARD} whose lines go on until {@code DONE}. */
  private static final Pattern WITH_LINES =
      Pattern.compile("YX(?:BLOCK(?:PATH)?(?:UNDO)?|SOOSORVSTEP[2-6]|(?!SETDATABASE).+DATABASE.*)");

  private static final Pattern STOP = Pattern.compile("(?im)^(?:YXSTOP|END)\\s");
  private static final int LOOK_AHEAD = 1 << 16;

  private Yixin() {}

  static boolean hasLines(String command) {
    return WITH_LINES.matcher(command).matches();
  }

  /** Each coordinate has two digits, and a full stop ends the list. */
  static String forbidden(List<Cell> cells) {
    return cells.stream()
        .map(cell -> String.format(Locale.ROOT, "%02d%02d", cell.col(), cell.row()))
        .collect(joining("", "FORBID ", "."));
  }

  /** Whether a command to stop thinking is among those that wait. All are left to be read. */
  static boolean asksToStop(BufferedReader in) {
    try {
      StringBuilder waiting = new StringBuilder();
      in.mark(LOOK_AHEAD + 1);
      for (int next; waiting.length() < LOOK_AHEAD && in.ready() && (next = in.read()) >= 0; ) {
        waiting.append((char) next);
      }
      in.reset();
      return STOP.matcher(waiting).find();
    } catch (IOException managerIsGone) {
      return true;
    }
  }
}
