package nmk.server.ai.nmk.train;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nmk.protocol.files.BadFileException;
import nmk.server.ai.nmk.board.Grid;
import nmk.server.ai.nmk.train.SelfPlay.Turn;
import nmk.server.game.nmk.Position;

/**
 * Games to learn from, a line each. A turn is three numbers: the move, the best move and the score.
 */
final class SelfPlayFile {
  private static final Pattern NUMBER = Pattern.compile("-?\\d{1,5}");

  private final Path path;

  SelfPlayFile(Path path) {
    this.path = path;
  }

  /** A file that is not there yet has no games. */
  void forEach(Consumer<List<Turn>> reader) throws IOException, BadFileException {
    if (!Files.exists(path)) {
      return;
    }
    // Any byte decodes, so that a file of another kind is refused with its line like a damaged one.
    try (BufferedReader in = Files.newBufferedReader(path, ISO_8859_1)) {
      int number = 1;
      for (String line = in.readLine(); line != null; line = in.readLine(), number++) {
        if (!line.isBlank()) {
          String place = path + " line " + number;
          reader.accept(
              parse(line)
                  .filter(SelfPlayFile::isPlayable)
                  .orElseThrow(
                      () -> new BadFileException(place, "this is not a game that train wrote")));
        }
      }
    }
  }

  void append(List<List<Turn>> games) throws IOException {
    Files.write(
        path,
        games.stream().map(SelfPlayFile::format).toList(),
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND);
  }

  private static String format(List<Turn> game) {
    return game.stream()
        .map(turn -> turn.played() + " " + turn.best() + " " + turn.score())
        .collect(Collectors.joining(" "));
  }

  private static Optional<List<Turn>> parse(String line) {
    List<String> words = List.of(line.strip().split(" ", -1));
    if (words.size() % 3 != 0 || !words.stream().allMatch(NUMBER.asMatchPredicate())) {
      return Optional.empty();
    }
    int[] numbers = words.stream().mapToInt(Integer::parseInt).toArray();
    return Optional.of(
        IntStream.range(0, numbers.length / 3)
            .mapToObj(i -> new Turn(numbers[3 * i], numbers[3 * i + 1], numbers[3 * i + 2]))
            .toList());
  }

  private static boolean isPlayable(List<Turn> game) {
    Grid grid = new Grid(Position.empty(SelfPlay.SIZE));
    for (Turn turn : game) {
      if (!isEmptyOrNone(grid, turn.played()) || !isEmptyOrNone(grid, turn.best())) {
        return false;
      }
      grid.set(turn.played(), Grid.WALL);
    }
    return true;
  }

  private static boolean isEmptyOrNone(Grid grid, int cell) {
    return cell == Grid.NO_CELL
        || (cell > 0 && cell < grid.length() && grid.at(cell) == Grid.EMPTY);
  }
}
