package nmk.protocol.json;

import java.io.Writer;

/** A {@link java.io.StringWriter} without its lock, which Gson would take for every token. */
final class TextWriter extends Writer {
  private final StringBuilder text = new StringBuilder(96);

  @Override
  public void write(int character) {
    text.append((char) character);
  }

  @Override
  public void write(String string, int offset, int length) {
    if (length == string.length()) {
      text.append(string);
    } else {
      text.append(string, offset, offset + length);
    }
  }

  @Override
  public void write(char[] characters, int offset, int length) {
    text.append(characters, offset, length);
  }

  @Override
  public void flush() {}

  @Override
  public void close() {}

  @Override
  public String toString() {
    return text.toString();
  }
}
