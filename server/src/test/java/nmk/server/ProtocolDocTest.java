package nmk.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nmk.server.support.ServerTestBase;
import nmk.server.support.Wire;
import org.junit.jupiter.api.Test;

/** Runs each example in docs/protocol.md. A digit before the arrow names a connection. */
class ProtocolDocTest extends ServerTestBase {
  private static final Pattern EXAMPLE = Pattern.compile("(?s)```wire\\R(.*?)```");
  private static final Pattern LINE = Pattern.compile("(\\d?)([<>]) (.*)");

  @Test
  void everyExampleIsWhatTheServerDoes() throws Exception {
    String doc = Files.readString(Path.of(System.getProperty("nmk.root"), "docs/protocol.md"));
    List<String> examples = EXAMPLE.matcher(doc).results().map(found -> found.group(1)).toList();
    assertThat(examples).hasSizeGreaterThan(2);
    for (String example : examples) {
      start();
      run(example);
    }
  }

  private void run(String example) throws IOException {
    Map<String, Wire> wires = new HashMap<>();
    Map<String, String> actual = new HashMap<>();
    for (String line : example.lines().toList()) {
      Matcher parts = LINE.matcher(line);
      assertThat(parts.matches()).as(line).isTrue();
      if (!wires.containsKey(parts.group(1))) {
        wires.put(parts.group(1), line.contains("welcome") ? dial() : connect());
      }
      Wire wire = wires.get(parts.group(1));
      if (parts.group(2).equals(">")) {
        wire.send(substituted(parts.group(3), actual));
        continue;
      }
      JsonObject event = wire.next();
      JsonObject shown =
          JsonParser.parseString(parts.group(3).replace(",...}", "}")).getAsJsonObject();
      for (String secret : List.of("room", "token")) {
        if (shown.has(secret)) {
          actual.putIfAbsent(shown.get(secret).getAsString(), event.get(secret).getAsString());
        }
      }
      shown = JsonParser.parseString(substituted(shown.toString(), actual)).getAsJsonObject();
      if (line.endsWith(",...}")) {
        event.keySet().retainAll(shown.keySet());
      }
      assertThat(event).as(line).isEqualTo(shown);
    }
  }

  private static String substituted(String text, Map<String, String> actual) {
    String result = text;
    for (Map.Entry<String, String> secret : actual.entrySet()) {
      result = result.replace(secret.getKey(), secret.getValue());
    }
    return result;
  }
}
