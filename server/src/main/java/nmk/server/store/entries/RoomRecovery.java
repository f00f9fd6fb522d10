package nmk.server.store.entries;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nmk.protocol.message.RoomCodes;
import nmk.server.journal.Entry;
import nmk.server.journal.OpenRoom;
import org.jspecify.annotations.Nullable;

/**
 * One room as its stored lines are read, one by one. A line that is damaged or out of place spoils
 * it, until a later one begins it anew or closes it.
 */
public final class RoomRecovery {
  private static final Pattern SERIAL = Pattern.compile("\"serial\":(\\d{1,18})");

  public final String code;
  private @Nullable OpenRoom room;
  private @Nullable String damage;
  private @Nullable String serial;
  private boolean hidden;

  public RoomRecovery(String code) {
    this.code = code;
    this.hidden = RoomCodes.isSecret(code) || !RoomCodes.looksLikeOne(code);
  }

  /** Returns the line's entry, or null if it is damaged. */
  public @Nullable Entry take(String line) {
    Entry entry;
    try {
      entry = EntryText.read(code, line);
    } catch (IllegalStateException e) {
      Matcher number = SERIAL.matcher(line);
      serial = serial == null && number.find() ? number.group(1) : serial;
      spoil(String.valueOf(e.getMessage()));
      return null;
    }
    try {
      follow(entry);
    } catch (RuntimeException _) {
      spoil("an entry does not fit those before it");
    }
    return entry;
  }

  private void follow(Entry entry) {
    if (entry instanceof Entry.Began began) {
      serial = Long.toString(began.sitting().serial());
      hidden = began.sitting().settings().hidden();
      damage = null;
    } else if (entry instanceof Entry.Closed) {
      damage = null;
    } else if (room == null) {
      spoil("its first entry is missing");
    } else if (entry instanceof Entry.Moved moved && moved.ply() != room.size()) {
      spoil("a move is missing or repeated");
    } else if (entry instanceof Entry.Undone undone
        && (undone.ply() < 0 || undone.ply() >= room.size())) {
      spoil("a move is taken back that was not made");
    }
    room = OpenRoom.after(room, List.of(entry));
  }

  public void spoil(String how) {
    damage = damage == null ? how : damage;
    room = null;
  }

  /** Null if it is closed or damaged. */
  public @Nullable OpenRoom room() {
    return room;
  }

  /** What was first found wrong, in words that quote nothing of the room. */
  public @Nullable String damage() {
    return damage;
  }

  /** For the log, which must not show a private room's code. */
  public String name() {
    if (!hidden) {
      return "room " + code;
    }
    return serial != null ? "private room " + serial : "a private room of unknown serial";
  }
}
