package nmk.server.game.nmk;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Size;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("shared")
class RenjuFoulsTest {
  private record Reference(List<List<Integer>> moves, List<List<String>> forbidden) {}

  @Test
  void everyReferencePositionHasExactlyItsForbiddenPoints() throws IOException {
    Path file = Path.of(System.getProperty("nmk.shared"), "gomoku", "renju-fouls.jsonl");
    List<String> lines = Files.readAllLines(file);
    assertThat(lines).isNotEmpty();
    for (String line : lines) {
      Reference reference = new Gson().fromJson(line, Reference.class);
      Position position = Position.empty(new Size(15, 15, 5), Rules.RENJU);
      reference.moves().forEach(move -> position.play(new Cell(move.get(0), move.get(1))));
      assertThat(position.forbiddenPoints())
          .as(line)
          .map(cell ->
              List.of(
                  "" + cell.row(),
                  "" + cell.col(),
                  position.foulAt(cell).words.replaceFirst("an? ", "")))
          .containsExactlyInAnyOrderElementsOf(reference.forbidden());
    }
  }
}
