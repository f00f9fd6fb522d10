package nmk.protocol.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.GameFilter;
import nmk.protocol.message.Request;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import nmk.protocol.message.TimeControl;
import nmk.protocol.message.Variant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CodecTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {"type":"move"}                                   | BAD_REQUEST  | "row" is missing
          {"type":"move","row":1,"col":1,"colour":2}        | BAD_REQUEST  | "colour" is unknown
          {"type":"move","row":1,"row":1,"col":1}           | BAD_REQUEST  | "row" is repeated
          {"type":"move","row":1.9,"col":1}                 | BAD_REQUEST  | "row" must be a whole
          {"type":"move","row":4294967297,"col":1}          | BAD_REQUEST  | "row" must be a whole
          {"type":"move","row":"1","col":1}                 | BAD_REQUEST  | "row" must be a number
          {"type":"move","row":null,"col":1}                | BAD_REQUEST  | "row" must be a number
          {"type":"create","opponent":"cat"}                | BAD_REQUEST  | computer, human, self
          {"type":"create","rows":3,"cols":3}               | BAD_REQUEST  | "k" is missing
          {"type":"create","rows":3,"cols":3,"k":4}         | BAD_REQUEST  | k must be from 1 to 3
          {"type":"create","level":2.55}                    | BAD_REQUEST  | in tenths, not 2.55
          {"type":"create","level":1e999}                   | BAD_REQUEST  | level must be from 1 to 5
          {"type":"create","level":"2.5"}                   | BAD_REQUEST  | must be a number
          {"type":"create","level":6}                       | BAD_REQUEST  | level must be from 1 to 5
          {"type":"create","private":1}                     | BAD_REQUEST  | true or false
          {"type":"create","moves":[[1]]}                   | BAD_REQUEST  | [row,col]
          {"type":"create","game":"go"}                     | BAD_REQUEST  | "game" must be one of
          {"type":"join","name":""}                         | BAD_REQUEST  | name must have 1 to 32
          {"type":"join","room":"K7QM2X","exact":true}      | BAD_REQUEST  | not both
          {"type":"join","grid":["C"]}                      | BAD_REQUEST  | need the game trios
          {"type":"accept"}                                 | BAD_REQUEST  | "offer" is missing
          {"type":"ping","id":[]}                           | BAD_REQUEST  | "id"
          {}                                                | BAD_REQUEST  | "type"
          {"type":"dance"}                                  | UNKNOWN_TYPE | "dance" is unknown
          {type:"ping"}                                     | BAD_JSON     | broken
          {"type":"ping"} {}                                | BAD_JSON     | broken
          [1]                                               | BAD_JSON     | one JSON object
          {"a":[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]}           | BAD_JSON     | 16 deep
          """)
  void aWrongRequestIsRefusedByItsCause(String line, ErrorCode code, String cause) {
    assertThat(refusal(line).message().code()).isEqualTo(code);
    assertThat(refusal(line).message().message()).contains(cause);
  }

  @Test
  void aRefusalRepeatsTheIdAsItWasWritten() {
    assertThat(refusal("{\"type\":\"dance\",\"id\":1.50}").id()).isEqualTo("1.50");
    assertThat(refusal("{\"id\":\"a\\\"\",\"type\":\"move\"}").id()).isEqualTo("\"a\\\"\"");
  }

  @Test
  void whatIsLeftOutHasItsDefault() throws Exception {
    Request.Create create = (Request.Create) Codec.decodeRequest("{\"type\":\"create\"}").message();
    assertThat(create.settings()).isEqualTo(Settings.DEFAULT);
    assertThat(((Setup.Nmk) create.setup()).size()).isNull();
  }

  @Test
  void aNameCannotCarryControlCharacters() throws Exception {
    Request join =
        Codec.decodeRequest("{\"type\":\"join\",\"name\":\"a\\u001b[2J\\u009bé\"}").message();
    assertThat(((Request.Join) join).name()).doesNotContain("\033", "\u009b").contains("é");
  }

  @Test
  void aClientPassesOverEventsAndFieldsThatItDoesNotKnow() throws Exception {
    assertThat(Codec.decodeEvent("{\"type\":\"fireworks\"}")).isEmpty();
    assertThat(Codec.decodeEvent("{\"type\":\"left\",\"seat\":2,\"mood\":{}}"))
        .contains(new Envelope<>(new Event.Left(2), null));
  }

  @Test
  void everyMessageSurvivesTheWire() throws Exception {
    for (Class<?> type :
        Stream.of(
                Request.class,
                Request.Study.class,
                Request.OfPlayers.class,
                Request.OfATournament.class)
            .flatMap(family -> Stream.of(family.getPermittedSubclasses()))
            .toList()) {
      Request request = (Request) sample(type);
      assertThat(Codec.decodeRequest(Codec.encode(request, "7")))
          .isEqualTo(new Envelope<>(request, "7"));
    }
    for (Class<?> type : Event.class.getPermittedSubclasses()) {
      Event event = (Event) sample(type);
      assertThat(Codec.decodeEvent(Codec.encode(event, null)))
          .contains(new Envelope<>(event, null));
    }
  }

  /** A value with every field filled in. */
  private static Object sample(java.lang.reflect.Type generic) throws Exception {
    if (generic instanceof java.lang.reflect.ParameterizedType list) {
      return List.of(sample(list.getActualTypeArguments()[0]));
    }
    Class<?> type = (Class<?>) generic;
    if (type == Request.Join.class) {
      // Its fields exclude each other.
      GameFilter filter = new GameFilter("nmk", new Size(2, 2, 2), true, null, null, null, null);
      return new Request.Join(null, "é\"", filter);
    }
    if (type == Settings.class) {
      // A rated game has no preset moves.
      return new Settings(Settings.Against.HUMAN, 2.5, 2, 2L, true, new TimeControl(2, 2), 2, null);
    }
    if (type == Rules.class) {
      return new Rules(false, List.of(Variant.CARO, Variant.SWAP2));
    }
    if (type == Size.class) {
      return Size.GOMOKU;
    }
    if (type.isEnum()) {
      return type.getEnumConstants()[0];
    }
    if (type.isSealed()) {
      return sample(type.getPermittedSubclasses()[0]);
    }
    if (!type.isRecord()) {
      return switch (type.getSimpleName()) {
        case "int", "Integer" -> 2;
        case "long", "Long" -> 2L;
        case "double", "Double" -> 2.5;
        case "boolean", "Boolean" -> true;
        default -> "é\"";
      };
    }
    List<Object> values = new ArrayList<>();
    for (RecordComponent component : type.getRecordComponents()) {
      values.add(sample(component.getGenericType()));
    }
    return Shape.of(type).build(values.toArray());
  }

  private static Envelope<Refused> refusal(String line) {
    return org.junit.jupiter.api.Assertions.assertThrows(
            BadMessageException.class, () -> Codec.decodeRequest(line))
        .answer();
  }
}
