package nmk.server.store.entries;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32C;
import nmk.protocol.json.BadMessageException;
import nmk.protocol.json.Codec;
import nmk.server.journal.Entry;

/**
 * An open room's entries as text: a line for each, with a word for its kind, its JSON, and a
 * checksum of these and the room's code. Lines from before format 3 end with their JSON.
 */
public final class EntryText {
  private static final Map<String, Class<? extends Record>> KINDS =
      Map.of(
          "began", Entry.Began.class,
          "changed", Entry.Changed.class,
          "moved", Entry.Moved.class,
          "undone", Entry.Undone.class,
          "closed", Entry.Closed.class);
  private static final Map<Class<?>, String> WORDS = new HashMap<>();

  static {
    KINDS.forEach((word, kind) -> WORDS.put(kind, word));
  }

  private EntryText() {}

  /** Leaves out the entries that concern only the archive. */
  public static StringBuilder write(String room, List<Entry> entries, StringBuilder text) {
    for (Entry entry : entries) {
      String word = WORDS.get(entry.getClass());
      if (word != null) {
        String json = Codec.write((Record) entry);
        text.append(word).append(' ').append(json).append(' ');
        text.append(checksum(room, word, json)).append('\n');
      }
    }
    return text;
  }

  /** Throws {@link IllegalStateException} if the line is damaged. */
  static Entry read(String room, String line) {
    int start = line.indexOf(' ') + 1;
    int end = line.lastIndexOf('}') + 1;
    String word = line.substring(0, Math.max(0, start - 1));
    Class<? extends Record> kind = KINDS.get(word);
    if (kind == null || end < start) {
      throw new IllegalStateException("an entry is of no known kind");
    }
    String json = line.substring(start, end);
    if (!matches(room, word, json, line.substring(end))) {
      throw new IllegalStateException("an entry does not match its checksum");
    }
    return (Entry) record(kind, json);
  }

  /** Whether the line's checksum, if it has one, is right for that room. */
  public static boolean isOf(String room, String line) {
    int space = line.indexOf(' ');
    int end = line.lastIndexOf('}') + 1;
    return space > 0
        && end > space
        && matches(
            room, line.substring(0, space), line.substring(space + 1, end), line.substring(end));
  }

  private static boolean matches(String room, String word, String json, String rest) {
    return rest.isEmpty() || rest.equals(" " + checksum(room, word, json));
  }

  private static long checksum(String room, String word, String json) {
    CRC32C sum = new CRC32C();
    sum.update(room.getBytes(UTF_8));
    sum.update(word.getBytes(UTF_8));
    sum.update(json.getBytes(UTF_8));
    return sum.getValue();
  }

  public static <T extends Record> T record(Class<T> type, String json) {
    try {
      return Codec.read(type, json);
    } catch (BadMessageException e) {
      throw new IllegalStateException("a record is damaged", e);
    }
  }
}
