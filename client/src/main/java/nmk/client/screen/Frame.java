package nmk.client.screen;

import java.util.ArrayList;
import java.util.List;
import nmk.protocol.board.Drawing;
import nmk.protocol.board.Style;
import nmk.protocol.board.Style.Ink;
import nmk.protocol.text.Scene;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;

/**
 * Puts together all that a full screen shows above its prompt.
 *
 * @param millisUsed the milliseconds that have passed since the server told the clocks
 */
record Frame(Scene scene, long millisUsed, Style window, Layout layout, Drawing board) {
  private static final int USUAL_LINES_BELOW = 6;
  private static final int FEWEST_LINES_BESIDE = 18;
  private static final int WIDEST_PLAYER = 40;

  /** From this width on, long names give way to a tournament's round. */
  private static final int LEAST_WIDTH_FOR_A_ROUND = 60;

  private static final int WIDEST_SIDE = 70;

  /** The title, the players, the last move and the rule under it. */
  private static final int LINES_ABOVE_MESSAGES = 5;

  /** The line of the window on which the board begins. */
  int boardTop() {
    return layout.beside() ? 0 : 1;
  }

  /** The room for the newest messages. */
  Style messagePart() {
    int boardHeight = board.lines().size();
    if (!layout.beside()) {
      int rest = window.height() - Layout.OTHER_LINES - boardHeight;
      // To take all the rest would put the prompt far from a small board.
      int enough = Math.max(USUAL_LINES_BELOW, window.height() / 4);
      return window.within(window.width(), Math.min(rest, enough));
    }
    int height = Math.min(window.height() - 1, Math.max(boardHeight, FEWEST_LINES_BESIDE));
    int width = Math.min(WIDEST_SIDE, window.width() - board.width() - Layout.GAP);
    return window.within(width, height - LINES_ABOVE_MESSAGES);
  }

  /** The room for the log while it is open. */
  Style page() {
    return window.within(window.width(), window.height() - Layout.OTHER_LINES);
  }

  List<AttributedString> lines(MessageLog log) {
    List<AttributedString> lines =
        log.isOpen() ? withOpenLog(log) : layout.beside() ? beside(log) : below(log);
    return lines.stream()
        .limit(Math.max(0, window.height() - 1))
        .map(line -> line.columnSubSequence(0, window.width()))
        .toList();
  }

  private List<AttributedString> withOpenLog(MessageLog log) {
    String more = log.hasNextPage(page()) ? "PgDn or Enter: more. " : "";
    List<AttributedString> lines = new ArrayList<>(List.of(header()));
    lines.addAll(parsed(log.page(page())));
    lines.add(inked(" " + more + "Any key: back to the board ", Ink.INVERSE));
    return lines;
  }

  private List<AttributedString> below(MessageLog log) {
    List<AttributedString> lines = new ArrayList<>(List.of(header()));
    lines.addAll(parsed(board.lines()));
    AttributedString move = new AttributedString(lastMove(window.width()) + " ");
    lines.add(joined(move, move.columnLength(), rule(window.width() - move.columnLength(), log)));
    lines.addAll(parsed(log.newest(messagePart())));
    return lines;
  }

  private List<AttributedString> beside(MessageLog log) {
    int width = messagePart().width();
    List<AttributedString> side = new ArrayList<>(List.of(inked(scene.title(), Ink.FAINT)));
    side.addAll(players(width));
    side.add(new AttributedString(lastMove(width)));
    side.add(rule(width, log));
    side.addAll(parsed(log.newest(messagePart())));
    List<AttributedString> left = parsed(board.lines());
    List<AttributedString> lines = new ArrayList<>();
    for (int i = 0; i < Math.max(left.size(), side.size()); i++) {
      lines.add(joined(lineOf(left, i), board.width() + Layout.GAP, lineOf(side, i)));
    }
    return lines;
  }

  private AttributedString header() {
    String round = window.width() < LEAST_WIDTH_FOR_A_ROUND ? null : scene.round();
    int reserved = round == null ? 0 : round.length() + Layout.GAP;
    int width = Math.min(WIDEST_PLAYER, (window.width() - reserved) / 2);
    List<AttributedString> players = players(width - 1);
    AttributedString both = joined(lineOf(players, 0), width, lineOf(players, 1));
    int room = window.width() - both.columnLength() - Layout.GAP;
    String title = round != null && scene.title().length() > room ? round : scene.title();
    int afterPlayers = Math.max(2 * width, both.columnLength() + Layout.GAP);
    int titleAt = Math.min(afterPlayers, window.width() - title.length());
    return title.length() > room ? both : joined(both, titleAt, inked(title, Ink.FAINT));
  }

  private List<AttributedString> players(int width) {
    return scene.state().players().stream()
        .map(player -> scene.player(player, millisUsed, window.within(width, 1), Wrapping::columns))
        .map(line -> AttributedString.fromAnsi(line).columnSubSequence(0, Math.max(0, width)))
        .toList();
  }

  private String lastMove(int width) {
    return scene.lastMove(width, Wrapping::columns).orElse("No move yet");
  }

  private AttributedString rule(int width, MessageLog log) {
    String note =
        log.overflows(messagePart())
            ? " PgUp: more "
            : board.hidden() > 0 ? " part of the board " : "";
    return inked("-".repeat(Math.max(0, width - note.length() - 2)) + note + "--", Ink.FAINT);
  }

  private AttributedString inked(String text, Ink ink) {
    return AttributedString.fromAnsi(window.paint(text, ink));
  }

  private static List<AttributedString> parsed(List<String> lines) {
    return lines.stream().map(AttributedString::fromAnsi).toList();
  }

  private static AttributedString lineOf(List<AttributedString> lines, int index) {
    return index < lines.size() ? lines.get(index) : AttributedString.EMPTY;
  }

  private static AttributedString joined(AttributedString left, int width, AttributedString right) {
    return new AttributedStringBuilder()
        .append(left)
        .append(" ".repeat(Math.max(0, width - left.columnLength())))
        .append(right)
        .toAttributedString();
  }
}
