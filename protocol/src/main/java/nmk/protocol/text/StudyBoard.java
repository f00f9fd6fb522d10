package nmk.protocol.text;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import nmk.protocol.message.Event;
import nmk.protocol.message.Play;
import nmk.protocol.message.Player;
import nmk.protocol.message.Request;
import nmk.protocol.message.Result;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Stats;
import nmk.protocol.message.Status;
import nmk.protocol.message.Transcript;
import nmk.protocol.message.View;
import org.jspecify.annotations.Nullable;

/** A board apart from any room. The server says what is on it, and what to make of that. */
final class StudyBoard {
  /** Whoever studies moves for both sides. */
  private static final Settings BOTH_SIDES =
      Settings.DEFAULT.against(Settings.Against.SELF, Settings.DEFAULT.level());

  /** {@code blocks} is whether typed lines have to wait for its end. */
  private record Question(
      Request.Study request, boolean blocks, Consumer<Event> listener, Runnable done) {}

  private final Stage stage;
  private final Narrator narrator;
  private @Nullable Question open;
  private @Nullable Picture picture;
  private long asked;

  StudyBoard(Stage stage, Narrator narrator) {
    this.stage = stage;
    this.narrator = narrator;
  }

  /** Waits for the whole answer. {@code done} does not run after a refusal. */
  void ask(Request.Study request, Consumer<Event> listener, Runnable done) {
    send(new Question(request, true, listener, done));
  }

  /** The same, but a full screen goes on hearing lines meanwhile. */
  void follow(Request.Study request, Consumer<Event> listener, Runnable done) {
    send(new Question(request, !narrator.style().isFullScreen(), listener, done));
  }

  private void send(Question question) {
    open = question;
    asked++;
    stage.send(question.request(), id());
  }

  private String id() {
    return "\"s" + asked + "\"";
  }

  /** After a new connection has been made. */
  void askAgain() {
    if (open != null) {
      send(open);
    }
  }

  /** Shows the position if the rules allow its moves, and then runs {@code shown}. */
  void show(Transcript game, List<String> names, Runnable shown) {
    ask(
        new Request.Analyze(game, /* lines= */ 0, /* think= */ null),
        event -> picture = picture((Event.Position) event, names),
        shown);
  }

  void draw() {
    if (picture != null) {
      narrator.board(picture, null);
    }
  }

  private static Picture picture(Event.Position position, List<String> names) {
    String symbols = position.view() instanceof View.Trios ? "RB" : "XO";
    Result result = position.result();
    return new Picture(
        new Event.State(
            /* room= */ "",
            result == null ? Status.PLAYING : Status.OVER,
            position.view(),
            position.ply(),
            /* opening= */ null,
            position.turn(),
            IntStream.of(1, 2)
                .mapToObj(s -> new Player(s, names.get(s - 1), symbols.substring(s - 1, s), true))
                .toList(),
            Stats.NONE,
            BOTH_SIDES,
            /* clocks= */ null,
            /* paused= */ null,
            position.last(),
            /* offer= */ null,
            result == null ? null : new Event.Over(result, Stats.NONE, null)),
        1);
  }

  /** Whether the event is part of a study, even of one that has been replaced since. */
  boolean receive(Event event, @Nullable String id) {
    Question question = open;
    if (question != null && id().equals(id)) {
      if (event instanceof Event.Refused refusal) {
        open = null;
        narrator.say(refusal.message().replaceFirst("^Move \\d++: ", ""));
      } else if (event instanceof Event.Done) {
        open = null;
        question.done().run();
      } else {
        question.listener().accept(event);
      }
    }
    return id != null && id.startsWith("\"s");
  }

  boolean isWorking() {
    return open != null;
  }

  boolean isWaiting() {
    return open != null && open.blocks();
  }

  /** Empty until the first position has come. */
  Optional<Picture> picture() {
    return Optional.ofNullable(picture);
  }

  /** The move that a line names, if it names one. */
  Optional<Play> parseMove(String line) {
    return picture().flatMap(shown -> shown.parseMove(line));
  }

  void clear() {
    if (open != null) {
      open = null;
      stage.send(new Request.Stop(), id());
    }
    picture = null;
  }
}
