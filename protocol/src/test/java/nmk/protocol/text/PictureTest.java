package nmk.protocol.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import nmk.protocol.json.Codec;
import nmk.protocol.message.Event;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each file is what a spectator got from a real server. A state with the id {@code check} is the
 * server's own account, which the picture must match by then. The page's tests read the same files.
 */
class PictureTest {
  @ParameterizedTest
  @ValueSource(strings = {"two-people", "one-screen", "three-trios"})
  void followingTheEventsGivesTheServersOwnState(String name) throws Exception {
    Picture picture = null;
    int checks = 0;
    Path file = Path.of(getClass().getResource("recorded/" + name + ".jsonl").toURI());
    for (String line : Files.readAllLines(file)) {
      var envelope = Codec.decodeEvent(line).orElseThrow();
      if (!(envelope.message() instanceof Event.State state)) {
        picture.update(envelope.message());
      } else if (envelope.id() == null) {
        picture = new Picture(state, 0);
      } else {
        assertThat(timeless(picture.state())).isEqualTo(timeless(state));
        checks++;
      }
    }
    assertThat(checks).isGreaterThan(2);
  }

  private static String timeless(Event.State state) {
    return Codec.encode(state, null).replaceAll("(\"(?:clocks|forfeit)\":)(\\[.*?]|\\d+)", "$1");
  }
}
