package nmk.server.ai.nmk;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Size;
import nmk.server.ai.Effort;
import nmk.server.game.nmk.Mark;
import nmk.server.game.nmk.Position;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Gomoku positions in which another engine has found a forced win. */
@Tag("shared")
class ForcedWinsTest {
  private record Puzzle(int rows, int cols, int k, List<List<Integer>> moves) {}

  static List<String> puzzles() throws IOException {
    return Files.readAllLines(
        Path.of(System.getProperty("nmk.shared"), "gomoku", "forced-wins.jsonl"));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("puzzles")
  void levelFiveWinsAgainstItsOwnLongestDefence(String json) {
    Puzzle puzzle = new Gson().fromJson(json, Puzzle.class);
    Position position = Position.empty(new Size(puzzle.rows(), puzzle.cols(), puzzle.k()));
    puzzle.moves().forEach(move -> position.play(new Cell(move.get(0), move.get(1))));
    Mark attacker = position.toMove();
    while (position.status() == Position.Status.OPEN) {
      Effort effort = new Effort(5, position.toMove() == attacker ? 1000 : 100, 1L);
      position.play(new NmkOpponent().choose(position, effort));
    }
    assertThat(position.hasLine(attacker)).as("%s", position.rows()).isTrue();
  }
}
