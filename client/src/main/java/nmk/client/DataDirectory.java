package nmk.client;

import java.nio.file.Path;
import java.util.Optional;

/** Where this user's games and seats are kept. */
public final class DataDirectory {
  private DataDirectory() {}

  public static Path path() {
    String system = System.getProperty("os.name");
    Path home = fromEnvironment("HOME").orElse(Path.of(System.getProperty("user.home")));
    Path usual =
        home.resolve(system.startsWith("Mac") ? "Library/Application Support" : ".local/share");
    return fromEnvironment(system.startsWith("Windows") ? "LOCALAPPDATA" : "XDG_DATA_HOME")
        .orElse(usual)
        .resolve("nmk");
  }

  private static Optional<Path> fromEnvironment(String variable) {
    return Optional.ofNullable(System.getenv(variable)).map(Path::of).filter(Path::isAbsolute);
  }
}
