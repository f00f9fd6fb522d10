package nmk.client.screen;

import nmk.protocol.message.Printable;
import org.jline.utils.AttributedString;

/** The prompt and what is being typed after it, with the text before the cursor apart. */
record InputLine(String prompt, String beforeCursor, String afterCursor) {
  boolean isEmpty() {
    return beforeCursor.isEmpty() && afterCursor.isEmpty();
  }

  /** The part of the line that fits, which is the one with the cursor. */
  AttributedString text(int width) {
    int hidden = hidden(width);
    return new AttributedString(Printable.of(prompt + beforeCursor + afterCursor))
        .columnSubSequence(hidden, hidden + width);
  }

  int cursor(int width) {
    return columnsBeforeCursor() - hidden(width);
  }

  private int hidden(int width) {
    return Math.max(0, columnsBeforeCursor() - width + 1);
  }

  private int columnsBeforeCursor() {
    return new AttributedString(Printable.of(prompt + beforeCursor)).columnLength();
  }
}
