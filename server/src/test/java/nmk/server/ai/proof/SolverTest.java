package nmk.server.ai.proof;

import static nmk.server.game.nmk.Positions.size;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SolverTest {
  @ParameterizedTest
  @ValueSource(strings = {"1-1-1", "2-2-2", "3-4-3", "4-4-3", "6-5-4", "5-6-4", "7-7-4", "8-8-3"})
  void theFirstPlayerWins(String board) {
    assertThat(firstPlayerWins(board)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"1-2-2", "1-9-3", "2-9-3", "3-3-3", "4-4-4", "5-5-4", "6-6-5", "1-64-64"})
  void theGameIsDrawn(String board) {
    assertThat(firstPlayerWins(board)).isFalse();
  }

  @Test
  @Tag("shared")
  void everyPublishedValueUpToSevenBySevenIsProven() throws IOException {
    List<String[]> rows =
        Files.readAllLines(Path.of(System.getProperty("nmk.shared"), "gomoku", "solved.tsv"))
            .stream()
            .skip(1)
            .map(line -> line.split("\t"))
            .filter(row -> Integer.parseInt(row[0]) * Integer.parseInt(row[1]) <= 7 * 7)
            .toList();
    assertThat(rows).isNotEmpty();
    for (String[] row : rows) {
      String board = String.join("-", row[0], row[1], row[2]);
      assertThat(firstPlayerWins(board) ? "first player wins" : "draw").as(board).isEqualTo(row[3]);
    }
  }

  private static boolean firstPlayerWins(String board) {
    return Solver.solve(size(board), positions -> {}).firstPlayerWins();
  }
}
