package nmk.protocol.text;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import nmk.protocol.message.Request;

/** Whose chat a person does not want to see. The server is not told. */
final class Mutes {
  /** Over telnet, they take the server's memory. */
  private static final int MOST = 100;

  private final Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  static boolean isAbout(Typed typed) {
    return List.of("mute", "unmute").contains(typed.word());
  }

  boolean hides(String name) {
    return names.contains(name);
  }

  /** Returns the answer. */
  String hear(Typed typed) {
    String name = typed.rest();
    if (name.isEmpty()) {
      return names.isEmpty()
          ? "Nobody is muted. Type mute NAME to hide somebody's chat."
          : "You have muted " + String.join(", ", names) + ".";
    }
    if (name.codePointCount(0, name.length()) > Request.MAX_NAME) {
      return "Nobody has so long a name.";
    }
    if (typed.word().equals("unmute")) {
      return names.remove(name) ? "You see what " + name + " says again." : name + " is not muted.";
    }
    if (names.size() >= MOST) {
      return "You have muted " + MOST + " names. Unmute one first.";
    }
    names.add(name);
    return "You no longer see what " + name + " says. To undo that, type: unmute " + name;
  }
}
