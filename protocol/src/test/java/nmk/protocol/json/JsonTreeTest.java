package nmk.protocol.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class JsonTreeTest {
  private static final List<String> PIECES =
      List.of(
          "{",
          "}",
          "[",
          "]",
          ",",
          ",[]",
          ",[],",
          "\"a\":",
          "\"",
          "1",
          "true",
          " ",
          "{}",
          "{\"a\":[1]}");

  @Test
  void aReusedReaderAcceptsJustWhatAFreshOneDoesAndKeepsNothingOfIt() throws BadMessageException {
    Random random = new Random(1);
    int accepted = 0;
    for (int round = 0; round < 20_000; round++) {
      StringBuilder text = new StringBuilder(random.nextBoolean() ? "{}" : "");
      random.ints(random.nextInt(5), 0, PIECES.size()).forEach(i -> text.append(PIECES.get(i)));
      boolean fresh = aFreshReaderAccepts(text.toString());
      assertThat(accepts(text.toString())).as("%s", text).isEqualTo(fresh);
      assertThat(JsonTree.parse("{\"next\":true}").take("next")).isEqualTo(true);
      accepted += fresh ? 1 : 0;
    }
    assertThat(accepted).isBetween(1000, 10_000);
  }

  @Test
  void anErrorNamesItsPlaceInItsOwnText() throws BadMessageException {
    JsonTree.parse("{}");
    assertThatThrownBy(() -> JsonTree.parse("{\"moves\":[1,x]}"))
        .hasMessageContaining("$.moves[1]");
  }

  private static boolean accepts(String text) {
    try {
      JsonTree.parse(text);
      return true;
    } catch (BadMessageException _) {
      return false;
    }
  }

  private static boolean aFreshReaderAccepts(String text) {
    JsonReader in = new JsonReader(new StringReader(text));
    in.setStrictness(Strictness.STRICT);
    try {
      return JsonParser.parseReader(in).isJsonObject() && in.peek() == JsonToken.END_DOCUMENT;
    } catch (IOException | JsonParseException _) {
      return false;
    }
  }
}
