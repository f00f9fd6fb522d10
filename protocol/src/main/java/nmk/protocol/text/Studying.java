package nmk.protocol.text;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.function.Consumer;
import nmk.protocol.board.Notation;
import nmk.protocol.message.Event;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Request;
import org.jspecify.annotations.Nullable;

/** The lesson that a person is in, if any. While there is one, it gets the lines and the screen. */
final class Studying {
  private final Narrator narrator;
  private final StudyBoard board;
  private @Nullable Lesson lesson;

  Studying(Stage stage, Narrator narrator) {
    this.narrator = narrator;
    board = new StudyBoard(stage, narrator);
  }

  /** {@code playOn} gets the room that the person asks for, after the lesson has ended. */
  void review(GameRecord game, Consumer<Request.Create> playOn) {
    Consumer<Request.Create> leaveToPlay =
        create -> {
          end();
          playOn.accept(create);
        };
    guarded(() -> begin(new ReviewLesson(board, narrator, game, leaveToPlay)));
  }

  void solve(Request.Puzzle first) {
    begin(new PuzzleLesson(board, narrator, first));
  }

  private void begin(Lesson next) {
    lesson = next;
    next.begin();
  }

  boolean isOn() {
    return lesson != null;
  }

  void end() {
    lesson = null;
    board.clear();
  }

  Optional<String> question() {
    return Optional.ofNullable(board.isWaiting() ? null : lesson).map(Lesson::prompt);
  }

  /** On a terminal, a line that ends the lesson does not wait for the computer. */
  boolean canHear(Typed typed) {
    boolean busy = board.isWaiting() || requireNonNull(lesson).isBusy();
    return !busy || (narrator.style().isTerminal() && ends(typed));
  }

  void hear(Typed typed) {
    if (ends(typed)) {
      end();
    } else {
      guarded(() -> requireNonNull(lesson).hear(typed));
    }
  }

  private static boolean ends(Typed typed) {
    return typed.quits() || typed.is("q", "leave");
  }

  private void guarded(Runnable step) {
    try {
      step.run();
    } catch (IllegalArgumentException e) {
      narrator.say("That does not work: " + e.getMessage() + ".");
    }
  }

  /** Whether the event belongs to a study. */
  boolean receive(Event event, @Nullable String id) {
    return board.receive(event, id);
  }

  void reconnected() {
    board.askAgain();
  }

  Optional<Scene> scene() {
    return board.picture().map(seen -> new Scene(seen.state(), 1, Notation.LETTERS));
  }
}
