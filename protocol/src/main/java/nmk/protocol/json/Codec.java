package nmk.protocol.json;

import com.google.gson.JsonPrimitive;
import java.util.Optional;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Request;
import org.jspecify.annotations.Nullable;

/** Messages to and from lines of JSON, without their line ends. */
public final class Codec {
  public static final int VERSION = 1;
  public static final int DEFAULT_PORT = 7333;
  public static final int MAX_REQUEST_BYTES = 128 * 1024;
  public static final int MAX_EVENT_BYTES = 1024 * 1024;

  private Codec() {}

  public static String encode(Request request, @Nullable String id) {
    // JSON allows a bare DEL, but the game port takes it for a typist's backspace.
    return RecordWriter.write(Request.class, request, id).replace("\177", "\\u007f");
  }

  public static String encode(Event event, @Nullable String id) {
    return RecordWriter.write(Event.class, event, id);
  }

  /** Any record that is made of the messages' parts, for a file or a store. */
  public static String write(Record record) {
    return RecordWriter.write(record.getClass(), record, null);
  }

  /** Reads what {@link #write} wrote, as strictly as a request. */
  public static <T extends Record> T read(Class<T> type, String json) throws BadMessageException {
    return RecordReader.STRICT.read(type, JsonTree.parse(json));
  }

  /** Reads a game's record strictly, alone or as the {@code recorded} event that brought it. */
  public static GameRecord readGame(String json) throws BadMessageException {
    Fields fields = JsonTree.parse(json);
    Object type = fields.take("type");
    if (type != null && !type.equals("recorded")) {
      throw BadMessageException.badField("The field \"type\" must be \"recorded\"");
    }
    fields.take("id");
    return RecordReader.STRICT.read(GameRecord.class, fields);
  }

  /** Refuses a field that is unknown, missing, repeated or mistyped. */
  public static Envelope<Request> decodeRequest(String line) throws BadMessageException {
    return decode(Request.class, line, RecordReader.STRICT);
  }

  /** Passes over unknown fields, and is empty for an unknown event. */
  public static Optional<Envelope<Event>> decodeEvent(String line) throws BadMessageException {
    try {
      return Optional.of(decode(Event.class, line, RecordReader.TOLERANT));
    } catch (BadMessageException e) {
      if (e.answer().message().code() == ErrorCode.UNKNOWN_TYPE) {
        return Optional.empty();
      }
      throw e;
    }
  }

  private static <T> Envelope<T> decode(Class<T> type, String line, RecordReader reader)
      throws BadMessageException {
    Fields fields = JsonTree.parse(line);
    String id = id(fields.take("id"));
    try {
      return new Envelope<>(reader.read(type, fields), id);
    } catch (BadMessageException e) {
      Refused refusal = e.answer().message();
      throw new BadMessageException(refusal.code(), refusal.message(), id);
    }
  }

  private static @Nullable String id(@Nullable Object json) throws BadMessageException {
    if (json == null) {
      return null;
    }
    if (json instanceof JsonTree.Numeral numeral) {
      return numeral.text();
    }
    if (json instanceof String text) {
      return new JsonPrimitive(text).toString();
    }
    throw BadMessageException.badField("The field \"id\" must be a string or a number");
  }
}
