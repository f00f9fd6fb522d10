package nmk.protocol.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Request;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("fuzz")
class CodecFuzzTest {
  private static final String RICH_MESSAGES =
      """
      {"type":"create","game":"nmk","rows":6,"cols":7,"k":4,"opponent":"human","level":5,"think":9,\
      "seed":-1,"private":true,"clock":{"seconds":300,"increment":3},"first":2,"name":"Zo\\u00eb",\
      "moves":[[0,0],{"row":1,"col":1}],"id":"a\\"b"}
      {"type":"resume","room":"ABCD","token":"t","id":1.5e3}
      {"type":"chat","text":"\\ud83d\\ude00","id":null}
      {"type":"recorded","room":"ABCD","number":1,"rows":1,"cols":1,"k":1,"players":[{"seat":1,\
      "name":"a","symbol":"X","connected":true}],"moves":[{"ply":1,"seat":1,"row":0,"col":0,\
      "symbol":"X","turn":0,"clocks":[1,2]}],"result":{"winner":1,"reason":"line","line":[[0,0]]}}
      {"type":"games","games":[{"room":"ABCD","number":1,"game":"nmk","rows":3,"cols":3,"k":3,\
      "players":[],"ply":5,"winner":1,"reason":"time","ended":1}],"next":7}
      """;

  /** The manual's messages, and some with every optional field. */
  static Stream<byte[]> seeds() throws IOException {
    String manual = Files.readString(Path.of(System.getProperty("nmk.root"), "docs/protocol.md"));
    return (manual + RICH_MESSAGES)
        .lines()
        .filter(line -> line.contains("{\"type\"") && line.endsWith("}"))
        .map(line -> line.substring(line.indexOf('{')).getBytes(UTF_8));
  }

  @MethodSource("seeds")
  @FuzzTest
  void aLineIsRefusedOrComesBackAsItWasRead(byte[] bytes) throws BadMessageException {
    String line = new String(bytes, UTF_8);
    asRequest(line);
    asEvent(line);
  }

  private static void asRequest(String line) throws BadMessageException {
    Envelope<Request> request;
    try {
      request = Codec.decodeRequest(line);
    } catch (BadMessageException e) {
      canBeAnswered(e);
      return;
    }
    String again = oneLine(Codec.encode(request.message(), request.id()));
    assertEquals(request, Codec.decodeRequest(again));
  }

  private static void asEvent(String line) throws BadMessageException {
    Optional<Envelope<Event>> event;
    try {
      event = Codec.decodeEvent(line);
    } catch (BadMessageException e) {
      canBeAnswered(e);
      return;
    }
    if (event.isPresent()) {
      comesBack(event.get());
    }
  }

  private static void canBeAnswered(BadMessageException failure) throws BadMessageException {
    Envelope<Refused> answer = failure.answer();
    assertEquals(Printable.of(answer.message().message()), answer.message().message());
    comesBack(answer);
  }

  private static void comesBack(Envelope<? extends Event> event) throws BadMessageException {
    String again = oneLine(Codec.encode(event.message(), event.id()));
    assertEquals(Optional.of(event), Codec.decodeEvent(again));
  }

  private static String oneLine(String json) {
    assertFalse(json.contains("\n") || json.contains("\r"), json);
    return json;
  }
}
