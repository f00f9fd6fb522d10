package nmk.protocol.text;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nmk.protocol.board.Notation;
import nmk.protocol.message.Event;
import nmk.protocol.message.Play;
import nmk.protocol.message.Request;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Transcript;
import org.jspecify.annotations.Nullable;

/** Sets one puzzle after another, and defends each. */
final class PuzzleLesson implements Lesson {
  private static final List<String> NAMES = List.of(Seats.name(1), Seats.name(2));
  private static final String KEYS =
      "Type a move, show for the answer, next or a length for another puzzle, or q to quit.";

  private final StudyBoard board;
  private final Narrator narrator;
  private Request.Puzzle wanted;
  private Event.@Nullable Puzzle puzzle;
  private Transcript shown;
  private List<? extends Play> solutions = List.of();

  /** The solver's moves that are left. It is 0 once there is nothing to solve. */
  private int left;

  PuzzleLesson(StudyBoard board, Narrator narrator, Request.Puzzle first) {
    this.board = board;
    this.narrator = narrator;
    wanted = first;
    shown = new Transcript(first.setup(), List.of());
  }

  @Override
  public void begin() {
    narrator.say(KEYS);
    fetch(wanted.length());
  }

  private void fetch(int length) {
    Long seed = wanted.seed();
    Request.Puzzle request = new Request.Puzzle(wanted.setup(), length, seed);
    board.ask(
        request,
        event -> puzzle = (Event.Puzzle) event,
        () -> {
          wanted = new Request.Puzzle(wanted.setup(), length, seed == null ? null : seed + 1);
          solutions = requireNonNull(puzzle).winning();
          show(requireNonNull(puzzle).game(), length);
        });
  }

  private void show(Transcript position, int movesLeft) {
    board.show(
        position,
        NAMES,
        () -> {
          shown = position;
          left = movesLeft;
          board.draw();
          if (left == 0) {
            narrator.say("Solved! Press Enter for another puzzle, or type q to quit.");
          }
        });
  }

  @Override
  public String prompt() {
    return left == 0
        ? "puzzle : "
        : "XO".charAt(shown.moves().size() % 2) + " wins in " + left + " : ";
  }

  @Override
  public void hear(Typed typed) {
    Optional<Play> move = left == 0 ? Optional.empty() : board.parseMove(typed.line());
    if (move.isPresent()) {
      attempt(shown.then(move.get()));
    } else if (typed.is("next", "n") || (typed.is("") && left == 0)) {
      fetch(wanted.length());
    } else if (typed.line().strip().matches("\\d{1,9}")) {
      fetch(Integer.parseInt(typed.word()));
    } else if (typed.is("show", "hint") && !solutions.isEmpty()) {
      narrator.say(
          "Play " + solutions.stream().map(PuzzleLesson::spell).collect(joining(" or ")) + ".");
    } else if (typed.is("board")) {
      board.draw();
    } else {
      narrator.say(KEYS);
    }
  }

  private void attempt(Transcript after) {
    List<Event.Tried> answer = new ArrayList<>();
    board.ask(
        new Request.Try(after, left),
        event -> answer.add((Event.Tried) event),
        () -> {
          Event.Tried tried = answer.getFirst();
          Play reply = tried.reply();
          if (!tried.good()) {
            narrator.say(tried.reason() + " Try another move.");
            return;
          }
          solutions = Stream.ofNullable(tried.next()).toList();
          if (reply == null) {
            show(after, 0);
          } else {
            narrator.say(tried.reason() + " The defender plays " + spell(reply) + ".");
            show(after.then(reply), left - 1);
          }
        });
  }

  private static String spell(Play move) {
    return Notation.LETTERS.spell(move);
  }
}
