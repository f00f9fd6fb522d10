package nmk.protocol.text;

import java.util.List;
import java.util.Locale;

/** A typed line: its first word in lower case, and the rest as it was written. */
record Typed(String line, String word, String rest) {
  static Typed of(String line) {
    String[] parts = line.strip().split("\\s++", 2);
    return new Typed(line, parts[0].toLowerCase(Locale.ROOT), parts.length > 1 ? parts[1] : "");
  }

  List<String> arguments() {
    return rest.isEmpty() ? List.of() : List.of(rest.split("\\s++", -1));
  }

  boolean is(String... words) {
    return rest.isEmpty() && List.of(words).contains(word);
  }

  boolean quits() {
    return is("quit", "exit");
  }

  boolean isAnswer() {
    return isYes() || is("no", "n", "decline");
  }

  boolean isYes() {
    return is("yes", "y");
  }
}
