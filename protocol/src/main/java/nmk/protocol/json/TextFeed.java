package nmk.protocol.json;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;

/**
 * Lets one strict {@link JsonReader} read text after text, as the elements of an endless array. A
 * new reader for each would cost a server 4% of its moves a second, and 25 MiB.
 */
final class TextFeed extends Reader {
  /** It can neither close an object nor be mistaken for the rest of one. */
  private static final String BETWEEN_TEXTS = ",[],";

  private final JsonReader json = new JsonReader(this);
  private String text = "[";
  private int position;
  private boolean pastText;

  TextFeed() {
    json.setStrictness(Strictness.STRICT);
    try {
      json.beginArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The feed may be used again only after {@link #endsHere} has said yes. */
  JsonReader begin(String next) {
    text = next;
    position = 0;
    pastText = false;
    return json;
  }

  /** Whether the value that was read is all of the text. */
  boolean endsHere() throws IOException {
    if (json.peek() != JsonToken.BEGIN_ARRAY || !pastText) {
      return false;
    }
    json.beginArray();
    json.endArray();
    return true;
  }

  /** Where in the text the reader is. */
  String path() {
    return json.getPath().replaceFirst("\\[-?\\d+]", "");
  }

  @Override
  public int read(char[] buffer, int offset, int space) {
    if (position == text.length()) {
      if (pastText) {
        return -1;
      }
      begin(BETWEEN_TEXTS);
      pastText = true;
    }
    int length = Math.min(space, text.length() - position);
    text.getChars(position, position + length, buffer, offset);
    position += length;
    return length;
  }

  @Override
  public void close() {}
}
