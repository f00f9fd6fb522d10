package nmk.client;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import nmk.client.screen.Screen;
import nmk.protocol.board.Notation;

/** The notation in which this user last typed a move at a terminal. */
public final class SavedNotation {
  private SavedNotation() {}

  /** The one to answer in. A script is always answered from zero, and a newcomer in letters. */
  public static Notation current(boolean plain) {
    return plain || !Screen.isTerminal() || Files.exists(marker())
        ? Notation.FROM_ZERO
        : Notation.LETTERS;
  }

  static void save(Notation notation) {
    try {
      if (notation == Notation.LETTERS) {
        Files.deleteIfExists(marker());
      } else {
        Files.createDirectories(DataDirectory.path());
        Files.write(marker(), new byte[0]);
      }
    } catch (IOException notRemembered) {
      // It still holds for this sitting, which is no reason to disturb a game.
    }
  }

  private static Path marker() {
    return DataDirectory.path().resolve("count-from-zero");
  }
}
