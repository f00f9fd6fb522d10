package nmk.server.study;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import nmk.protocol.files.BadFileException;
import nmk.protocol.files.TextFile;
import nmk.protocol.message.Cell;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Outlook;
import nmk.protocol.message.Play;
import nmk.protocol.message.Request;
import nmk.protocol.message.Result;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import nmk.protocol.message.Transcript;
import nmk.server.ai.Budget;
import nmk.server.ai.coach.Analyst;
import nmk.server.ai.coach.Reviewer;
import nmk.server.ai.nmk.Analyser;
import nmk.server.ai.nmk.eval.WeightsFile;
import nmk.server.ai.nmk.puzzle.Answer;
import nmk.server.ai.nmk.puzzle.PuzzleMaker;
import nmk.server.ai.nmk.search.TranspositionTable;
import nmk.server.game.ForbiddenMoveException;
import nmk.server.game.Game;
import nmk.server.game.Playback;
import nmk.server.game.Rulebook;
import nmk.server.game.nmk.NmkGame;
import nmk.server.game.nmk.Position;
import nmk.server.saved.CheckedGame;
import org.jspecify.annotations.Nullable;

/** Answers a request for study, on the caller's thread. Several threads may use it at once. */
public final class Tutor {
  private static final int TABLE_MIB = 8;
  private static final int USUAL_LINES = 3;
  private static final int USUAL_MILLIS = 5000;
  private static final int FIRST_NODES = 3000;

  /** As for a seeded move, the time stands for nodes, so that waiting for a core takes none. */
  private static final int NODES_A_MILLI = 250;

  private static final long NODES_FOR_A_PUZZLE = 20_000_000;

  private final Rulebook rulebook;
  private @Nullable TranspositionTable table;

  public Tutor(Rulebook rulebook) {
    this.rulebook = rulebook;
  }

  /**
   * The last of the events is {@link Event.Done} or {@link Event.Refused}. Once {@code stop} says
   * so, it may throw {@link CancellationException}.
   */
  public void answer(Request.Study request, Consumer<Event> events, BooleanSupplier stop) {
    Event end = new Event.Done();
    try {
      switch (request) {
        case Request.Analyze analyze -> analyze(analyze, events, stop);
        case Request.Review review -> review(review, Reviewer.USUAL_NODES, events::accept, stop);
        case Request.Try attempt -> events.accept(judge(attempt, stop));
        case Request.Load load -> events.accept(new Event.Recorded(read(load.text())));
        case Request.Puzzle puzzle -> {
          Optional<Event.Puzzle> found = puzzles(puzzle, stop).findFirst();
          found.ifPresent(events);
          end = found.isPresent() ? end : new Event.Refused(ErrorCode.NOT_ALLOWED, none(puzzle));
        }
      }
    } catch (ForbiddenMoveException e) {
      end = new Event.Refused(ErrorCode.ILLEGAL_MOVE, "Move " + e.ply() + ": " + e.getMessage());
    } catch (BadFileException e) {
      end = new Event.Refused(ErrorCode.BAD_REQUEST, String.valueOf(e.getMessage()));
    }
    events.accept(end);
  }

  private static GameRecord read(String text) throws BadFileException {
    return CheckedGame.parse(
            new TextFile("the text", text), OptionalInt.empty(), Rules.FREE, Size.GOMOKU)
        .record();
  }

  /** The verdicts come mostly from the last move to the first. */
  public void review(
      Request.Review request, long nodes, Consumer<Event.Reviewed> verdicts, BooleanSupplier stop)
      throws ForbiddenMoveException {
    Transcript moves = request.game();
    int last = moves.moves().size();
    Game game = play(moves.upTo(Math.max(0, last - 1)), stop);
    Reviewer reviewer = new Reviewer(analyst(stop), nodes);
    if (last > 0 && isFoul(game, moves.moves().getLast())) {
      verdicts.accept(reviewer.foul(game, moves.moves().getLast()));
    } else if (last > 0) {
      Playback.play(game, moves.moves().getLast(), null);
    }
    reviewer.review(game, requireNonNullElse(request.opening(), 0), verdicts);
  }

  /** A file from another program may end with one. */
  private static boolean isFoul(Game game, Play move) {
    List<Cell> forbidden = game.forbidden();
    return forbidden != null && move instanceof Cell cell && forbidden.contains(cell);
  }

  private void analyze(Request.Analyze request, Consumer<Event> events, BooleanSupplier stop)
      throws ForbiddenMoveException {
    Game game = play(request.game(), stop);
    Result result = game.result();
    Event.Moved last = game.ply() == 0 ? null : Playback.lastMove(game, null);
    int turn = result == null ? game.turn() : Seats.NONE;
    events.accept(new Event.Position(game.view(), game.ply(), turn, last, result));
    int count = requireNonNullElse(request.lines(), USUAL_LINES);
    if (result != null || count == 0) {
      return;
    }
    Analyst analyst = analyst(stop);
    long left = (long) requireNonNullElse(request.think(), USUAL_MILLIS) * NODES_A_MILLI;
    for (long nodes = FIRST_NODES; left > 0; left -= nodes, nodes = Math.min(2 * nodes, left)) {
      List<Outlook> lines = analyst.bestLines(game, count, nodes);
      events.accept(
          new Event.Analysis(lines.stream().map(line -> line.turnedAt(game.ply())).toList()));
      if (Analyst.isExact(game)) {
        return;
      }
    }
  }

  private Event.Tried judge(Request.Try attempt, BooleanSupplier stop)
      throws ForbiddenMoveException {
    Game game = play(attempt.game(), stop);
    Integer within = attempt.within();
    if (within == null) {
      return new Reviewer(analyst(stop), Reviewer.USUAL_NODES).judgeLast(game);
    }
    Result result = game.result();
    if (result != null) {
      boolean won = result.winner() != Seats.NONE;
      return new Event.Tried(won, won ? "That wins." : "That ends the game in a draw.", null, null);
    }
    Answer answer = Answer.to(((NmkGame) game).position(), within, stop);
    String wrong = "That does not win " + (within == 1 ? "at once." : "in " + within + ".");
    return new Event.Tried(
        answer.wins(), answer.wins() ? "That is right." : wrong, answer.reply(), answer.next());
  }

  /** They end when a long search has found no further one. */
  public Stream<Event.Puzzle> puzzles(Request.Puzzle request, BooleanSupplier stop) {
    Setup.Nmk asked = (Setup.Nmk) request.setup();
    Position empty = Position.empty(requireNonNullElse(asked.size(), Size.GOMOKU), asked.rules());
    Setup setup = new Setup.Nmk(empty.size(), empty.rules());
    Long seed = request.seed();
    PuzzleMaker maker =
        new PuzzleMaker(
            empty,
            request.length(),
            seed == null ? new SplittableRandom() : new SplittableRandom(seed));
    return Stream.generate(() -> maker.next(Budget.until(stop).withNodes(NODES_FOR_A_PUZZLE)))
        .takeWhile(Optional::isPresent)
        .map(Optional::orElseThrow)
        .map(found ->
            new Event.Puzzle(
                new Transcript(setup, List.copyOf(found.moves())),
                2 * request.length() - 1,
                found.winning()));
  }

  /** What to say when there are no more {@link #puzzles}. */
  public static String none(Request.Puzzle request) {
    return "No win in "
        + request.length()
        + " was found on this board. Try a shorter one, or a larger board.";
  }

  private Game play(Transcript transcript, BooleanSupplier stop) throws ForbiddenMoveException {
    Game game = rulebook.start(transcript.setup(), 1, 0);
    for (Play move : transcript.moves()) {
      if (stop.getAsBoolean()) {
        throw new CancellationException();
      }
      Playback.play(game, move, null);
    }
    return game;
  }

  /** The table is made on first use: a server on which nobody studies never pays for it. */
  private synchronized Analyst analyst(BooleanSupplier stop) {
    if (table == null) {
      table = new TranspositionTable(TranspositionTable.entriesIn(TABLE_MIB));
    }
    table.newSearch();
    return new Analyst(new Analyser(WeightsFile.shipped(), table), stop);
  }
}
