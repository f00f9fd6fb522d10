package nmk.protocol.files;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import nmk.protocol.files.TextFile.Line;

/** The formats of a saved game, which are told apart by how they begin. */
enum GameFormat {
  JSON,
  PSQ,
  SGF,
  RIF,
  MOVES;

  private static final Pattern PISKVORK = Pattern.compile("(?i)Piskvork");

  static Optional<GameFormat> of(TextFile file) {
    int first = file.text().chars().filter(c -> !Character.isWhitespace(c)).findFirst().orElse(0);
    return switch (first) {
      case '{' -> Optional.of(JSON);
      case '(' -> Optional.of(SGF);
      case '<' -> Optional.of(RIF);
      default -> ofLines(file.lines());
    };
  }

  private static Optional<GameFormat> ofLines(List<Line> lines) {
    if (!lines.isEmpty() && PISKVORK.matcher(lines.getFirst().text()).lookingAt()) {
      return Optional.of(PSQ);
    }
    return MoveString.isIn(lines) ? Optional.of(MOVES) : Optional.empty();
  }

  boolean holdsManyGames() {
    return this == SGF || this == RIF || this == JSON;
  }
}
