package nmk.server.store.sqlite;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteJDBCLoader;

/**
 * Loads SQLite's native library and leaves no copy of it. The driver unpacks one for each process,
 * and deletes it only at an orderly exit.
 */
final class SqliteLibrary {
  private static final Logger LOG = LoggerFactory.getLogger(SqliteLibrary.class);
  private static final String FOLDER = "org.sqlite.tmpdir";

  private static boolean tried;

  private SqliteLibrary() {}

  /** Does nothing on Windows, where a library that is loaded cannot be deleted. */
  static synchronized void load() {
    if (tried || !FileSystems.getDefault().supportedFileAttributeViews().contains("posix")) {
      return;
    }
    tried = true;
    String usual = System.getProperty(FOLDER, System.getProperty("java.io.tmpdir"));
    try {
      Path own = Files.createTempDirectory(Path.of(usual), "nmk-sqlite");
      System.setProperty(FOLDER, own.toString());
      try {
        SQLiteJDBCLoader.initialize();
      } finally {
        System.setProperty(FOLDER, usual);
        delete(own);
      }
    } catch (Exception e) {
      // The first connection tries again, and its failure is explained to the operator.
      LOG.debug("SQLite's library was not loaded ahead.", e);
    }
  }

  private static void delete(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        Files.delete(file);
      }
    }
    Files.delete(folder);
  }
}
