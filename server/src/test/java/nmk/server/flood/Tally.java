package nmk.server.flood;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Counts events by type and errors by code. Only the first of each kind makes garbage. */
final class Tally {
  private static final Pattern KIND =
      Pattern.compile("\\{\"type\":\"(?:error\",\"code\":\")?(\\w+)\"");

  private static final class Kind {
    final String name;
    final byte[] prefix;

    Kind(String name, byte[] prefix) {
      this.name = name;
      this.prefix = prefix;
    }
  }

  private final List<Kind> kinds = new ArrayList<>();
  private final Map<String, long[]> counts = new TreeMap<>();

  void count(Head head) {
    for (int i = 0; i < kinds.size(); i++) {
      if (head.startsWith(kinds.get(i).prefix)) {
        count(kinds.get(i).name);
        return;
      }
    }
    Matcher kind = KIND.matcher(head.text());
    if (kind.lookingAt()) {
      kinds.add(new Kind(kind.group(1), kind.group().getBytes(UTF_8)));
      count(kind.group(1));
    } else {
      count("(no event)");
    }
  }

  void count(String name) {
    counts.computeIfAbsent(name, _ -> new long[1])[0]++;
  }

  String summary() {
    return counts.entrySet().stream()
        .map(count -> String.format(Locale.ROOT, "%,d %s", count.getValue()[0], count.getKey()))
        .collect(joining(", "));
  }
}
