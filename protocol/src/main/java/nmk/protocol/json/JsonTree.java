package nmk.protocol.json;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Printable;

/**
 * Strict JSON as maps, lists, strings, booleans and numerals. Gson's own tree would hide a repeated
 * field.
 */
final class JsonTree {
  static final int MAX_DEPTH = 16;

  private static final ThreadLocal<TextFeed> FEEDS = ThreadLocal.withInitial(TextFeed::new);

  /** A number as it was written, so that 1.9 cannot pass for 1. */
  record Numeral(String text) {}

  /** Stands where there is no usable value. */
  enum Gap {
    NULL,
    REPEATED
  }

  private JsonTree() {}

  static Fields parse(String text) throws BadMessageException {
    TextFeed feed = FEEDS.get();
    boolean whole = false;
    try {
      JsonReader in = feed.begin(text);
      if (in.peek() == JsonToken.BEGIN_OBJECT) {
        Fields fields = object(in, 1);
        whole = feed.endsHere();
        if (whole) {
          return fields;
        }
      }
      throw badJson("Expected one JSON object, such as {\"type\":\"ping\"}.");
    } catch (IOException _) {
      throw badJson(
          "Expected one JSON object, but the text is broken at "
              + Printable.quote(feed.path())
              + ". Check its quotes, commas and brackets.");
    } finally {
      if (!whole) {
        FEEDS.remove();
      }
    }
  }

  private static Object value(JsonReader in, int depth) throws IOException, BadMessageException {
    return switch (in.peek()) {
      case BEGIN_OBJECT -> object(in, deeper(depth));
      case BEGIN_ARRAY -> array(in, deeper(depth));
      case NUMBER -> new Numeral(in.nextString());
      case BOOLEAN -> in.nextBoolean();
      case NULL -> {
        in.nextNull();
        yield Gap.NULL;
      }
      default -> in.nextString();
    };
  }

  private static Fields object(JsonReader in, int depth) throws IOException, BadMessageException {
    Map<String, Object> values = new LinkedHashMap<>();
    in.beginObject();
    while (in.hasNext()) {
      values.merge(in.nextName(), value(in, depth), (first, second) -> Gap.REPEATED);
    }
    in.endObject();
    return new Fields(values);
  }

  private static List<Object> array(JsonReader in, int depth)
      throws IOException, BadMessageException {
    List<Object> values = new ArrayList<>();
    in.beginArray();
    while (in.hasNext()) {
      values.add(value(in, depth));
    }
    in.endArray();
    return values;
  }

  private static int deeper(int depth) throws BadMessageException {
    if (depth == MAX_DEPTH) {
      throw badJson("JSON may be nested at most " + MAX_DEPTH + " deep.");
    }
    return depth + 1;
  }

  private static BadMessageException badJson(String message) {
    return new BadMessageException(ErrorCode.BAD_JSON, message, null);
  }
}
