package nmk.server.cli.serve;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.SecureRandom;
import java.util.Optional;
import nmk.client.DataDirectory;
import nmk.server.room.rules.Tokens;

/**
 * A secret in a file that only its owner can read. A server and a command that both know it are run
 * by the same user.
 */
public final class OperatorKey {
  private OperatorKey() {}

  private static Path path() {
    return DataDirectory.path().resolve("operator.key");
  }

  /** Empty until a command has needed it. */
  static Optional<String> read() {
    try {
      return Optional.of(Files.readString(path()).strip()).filter(key -> !key.isEmpty());
    } catch (IOException _) {
      return Optional.empty();
    }
  }

  public static String readOrMake() throws IOException {
    Optional<String> known = read();
    if (known.isPresent()) {
      return known.get();
    }
    String key = Tokens.make(new SecureRandom());
    // Java gives a temporary file to its owner alone.
    Path fresh =
        Files.createTempFile(Files.createDirectories(DataDirectory.path()), "operator", null);
    Files.move(Files.writeString(fresh, key), path(), StandardCopyOption.ATOMIC_MOVE);
    return key;
  }
}
