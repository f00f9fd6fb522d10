package nmk.server.ai.nmk.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Size;
import nmk.server.ai.Budget;
import nmk.server.game.nmk.Position;
import nmk.server.game.nmk.Positions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleMakerTest {
  private static PuzzleMaker.Found puzzle(Position empty, int length, long seed) {
    return new PuzzleMaker(empty, length, new SplittableRandom(seed))
        .next(Budget.unlimited())
        .orElseThrow();
  }

  private static Position after(Position empty, List<Cell> moves) {
    Position position = empty.copy();
    moves.forEach(position::play);
    return position;
  }

  /** Tries every move of both sides, by the rules alone. */
  private static boolean winsWith(Position position, Cell move, int moves) {
    if (position.foulAt(move) != null) {
      return false;
    }
    position.play(move);
    boolean wins =
        position.status() == Position.Status.WON
            || (moves > 1
                && position.status() == Position.Status.OPEN
                && Positions.emptyCells(position).stream()
                    .allMatch(reply -> losesAfter(position, reply, moves - 1)));
    position.undo();
    return wins;
  }

  private static boolean losesAfter(Position position, Cell reply, int moves) {
    if (position.foulAt(reply) != null) {
      return true;
    }
    position.play(reply);
    boolean loses =
        position.status() == Position.Status.OPEN
            && IntStream.rangeClosed(1, moves)
                .anyMatch(n ->
                    Positions.emptyCells(position).stream()
                        .anyMatch(c -> winsWith(position, c, n)));
    position.undo();
    return loses;
  }

  private static List<Cell> winning(Position position, int moves) {
    return Positions.emptyCells(position).stream()
        .filter(cell -> winsWith(position, cell, moves))
        .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "3-3-3, 0, 3",
    "9-9-5, 0, 2",
    "7-7-5, 0, 3",
    "6-6-4, 1, 3",
    "8-8-5, 2, 3",
    "7-7-4, 3, 3"
  })
  void anExhaustiveSearchFindsTheSameSolutionsAndNoShorterOne(String board, int rule, int length) {
    Position empty = Position.empty(Positions.size(board), Rules.ALL.get(rule));
    for (long seed = 0; seed < 3; seed++) {
      PuzzleMaker.Found found = puzzle(empty, length, seed);
      Position position = after(empty, found.moves());
      assertThat(winning(position, length - 1)).isEmpty();
      assertThat(winning(position, length)).isEqualTo(found.winning());
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 4", "0, 5", "0, 10", "1, 7", "2, 7", "3, 6"})
  void onlyTheSolutionsAreAcceptedAndTheDefenceLastsToTheLastMove(int rule, int length) {
    Position empty = Position.empty(Size.GOMOKU, Rules.ALL.get(rule));
    PuzzleMaker.Found found = puzzle(empty, length, 7);
    assertThat(puzzle(empty, length, 7)).isEqualTo(found);
    Position position = after(empty, found.moves());
    assertThat(accepted(position, length)).isEqualTo(found.winning());
    for (int left = length; left > 1; left--) {
      assertThat(accepted(position, left - 1)).isEmpty();
      position.play(accepted(position, left).getFirst());
      Answer answer = Answer.to(position, left, () -> false);
      position.play(answer.reply());
      assertThat(accepted(position, left - 1)).contains(answer.next());
    }
    assertThat(winning(position, 1)).isNotEmpty();
  }

  private static List<Cell> accepted(Position position, int within) {
    return Positions.emptyCells(position).stream()
        .filter(cell -> position.foulAt(cell) == null)
        .filter(cell -> {
          Position next = after(position, List.of(cell));
          return next.status() == Position.Status.WON || Answer.wins(next, within, () -> false);
        })
        .toList();
  }

  @ParameterizedTest
  @CsvSource({"3-3-3, 4", "3-3-3, 9", "1-1-1, 2", "1-5-2, 5"})
  void aBoardWithoutSuchAPuzzleEndsTheSearch(String board, int length) {
    PuzzleMaker maker =
        new PuzzleMaker(Position.empty(Positions.size(board)), length, new SplittableRandom(1));
    assertThat(maker.next(Budget.unlimited().withNodes(20_000))).isEmpty();
  }
}
