package nmk.server.store;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nmk.protocol.json.BadMessageException;
import nmk.protocol.json.Codec;
import nmk.server.room.Entry;

/** An open room's entries as text: a line for each, with a word for its kind and then its JSON. */
final class EntryText {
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
  static StringBuilder write(List<Entry> entries, StringBuilder text) {
    for (Entry entry : entries) {
      String word = WORDS.get(entry.getClass());
      if (word != null) {
        text.append(word).append(' ').append(Codec.write((Record) entry)).append('\n');
      }
    }
    return text;
  }

  static List<Entry> read(String text) {
    List<Entry> entries = new ArrayList<>();
    for (String line : text.lines().toList()) {
      String[] parts = line.split(" ", 2);
      Class<? extends Record> kind = KINDS.get(parts[0]);
      if (kind == null || parts.length < 2) {
        throw new IllegalStateException("an entry is of no known kind");
      }
      entries.add((Entry) record(kind, parts[1]));
    }
    return entries;
  }

  static <T extends Record> T record(Class<T> type, String json) {
    try {
      return Codec.read(type, json);
    } catch (BadMessageException e) {
      throw new IllegalStateException("a record is damaged", e);
    }
  }
}
