package nmk.client.screen;

import java.util.ArrayList;
import java.util.List;
import nmk.protocol.board.Style;
import nmk.protocol.board.Style.Ink;

/**
 * The chat and the messages of a full screen. The newest have a small part of it. While the log is
 * open, a page of it covers the board.
 */
final class MessageLog {
  /** More than the moves of the longest game, which {@code record} prints. */
  private static final int KEPT = 12_000;

  private static final int NONE = -1;

  private final List<String> messages = new ArrayList<>();

  /** The first message that has come since the person last entered a line. */
  private int fresh;

  /** The message at the top of the page, while the log is open. */
  private int top = NONE;

  /** The first message of an answer that opens the log if it does not fit. */
  private int answer = NONE;

  void add(String message) {
    if (messages.size() == 2 * KEPT) {
      messages.subList(0, KEPT).clear();
      fresh = Math.max(0, fresh - KEPT);
      top = top == NONE ? NONE : Math.max(0, top - KEPT);
      answer = answer == NONE ? NONE : Math.max(0, answer - KEPT);
    }
    messages.add(message);
  }

  void addAnswer(List<String> lines) {
    answer = messages.size();
    lines.forEach(this::add);
  }

  void markAllRead() {
    fresh = messages.size();
  }

  /** The newest of the messages that are not marked as read. */
  List<String> unread(int most) {
    return List.copyOf(messages.subList(Math.max(fresh, messages.size() - most), messages.size()));
  }

  /** Whether unread messages have scrolled out of a part of this size. */
  boolean overflows(Style part) {
    return !fitsFrom(fresh, part);
  }

  /** Opens the log at the latest answer, if that has not been done and the part is too small. */
  void openForAnswer(Style part) {
    if (answer != NONE && !fitsFrom(answer, part)) {
      top = answer;
    }
    answer = NONE;
  }

  boolean isOpen() {
    return top != NONE;
  }

  /** The person is done with it. */
  void close() {
    markAllRead();
    putAside();
  }

  /** Closes it whether or not it has been read. */
  void putAside() {
    top = NONE;
  }

  /** The newest lines, with blank ones before them to fill the part. Those read are faint. */
  List<String> newest(Style part) {
    List<String> lines = new ArrayList<>();
    for (int i = messages.size() - 1; i >= 0 && lines.size() < part.height(); i--) {
      for (String line : lines(i, part).reversed()) {
        lines.add(i < fresh ? part.paint(line, Ink.FAINT) : line);
      }
    }
    while (lines.size() < part.height()) {
      lines.add("");
    }
    return lines.subList(0, Math.max(0, part.height())).reversed();
  }

  /** The page that is open, filled up with blank lines. */
  List<String> page(Style page) {
    List<String> lines = new ArrayList<>();
    for (int i = top; lines.size() < page.height(); i++) {
      lines.addAll(i < messages.size() ? lines(i, page) : List.of(""));
    }
    return lines.subList(0, Math.max(0, page.height()));
  }

  boolean hasNextPage(Style page) {
    return isOpen() && !fitsFrom(top, page);
  }

  void pageUp(Style page) {
    int end = isOpen() ? top : messages.size();
    top = Math.max(0, end - count(end - 1, -1, page));
  }

  void pageDown(Style page) {
    if (hasNextPage(page)) {
      top += count(top, 1, page);
    } else {
      close();
    }
  }

  private boolean fitsFrom(int first, Style part) {
    int lines = 0;
    for (int i = first; i < messages.size() && lines <= part.height(); i++) {
      lines += lines(i, part).size();
    }
    return lines <= part.height();
  }

  /** How many messages fill a page, from this one on in that direction. At least one does. */
  private int count(int first, int direction, Style page) {
    int count = 0;
    int lines = 0;
    for (int i = first; i >= 0 && i < messages.size(); i += direction, count++) {
      lines += lines(i, page).size();
      if (lines > page.height()) {
        break;
      }
    }
    return Math.max(1, count);
  }

  private List<String> lines(int message, Style part) {
    return Wrapping.wrap(messages.get(message), part.width());
  }
}
