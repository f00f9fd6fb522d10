package nmk.server.windows;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static nmk.server.support.Programs.ROOT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import nmk.server.support.Launched;

/** The Windows that {@code .ci/wine} provides. */
final class Wine {
  private static final Path TOOLS =
      Path.of(requireNonNull(System.getenv("NMK_TEST_WINDOWS"), "Run this through .ci/wine."));

  static final String CMD = "cmd";
  static final String NEWER_CMD = TOOLS.resolve("cmd.exe").toString();
  static final String JAVA = TOOLS.resolve("jdk/bin/java.exe").toString();

  /** The JDK is one version older than a release needs. */
  private static final int VERSION = 24;

  /** The first two make it behave as 25 does. The last hides its remarks on what Wine lacks. */
  private static final String JAVA_OPTIONS =
      "-XX:+UnlockExperimentalVMOptions --sun-misc-unsafe-memory-access=deny -XX:-PrintWarnings";

  private Wine() {}

  static String path(Path file) {
    return "Z:" + file.toString().replace('/', '\\');
  }

  /** Lays out a release that differs from the real one only in the version that it asks for. */
  static void install(Path release) throws IOException {
    Path jar = Files.createDirectories(release.resolve("lib")).resolve("nmk.jar");
    Files.writeString(
        release.resolve("nmk.cmd"),
        Files.readString(ROOT.resolve("nmk.cmd"))
            .replace("oldest_java=25", "oldest_java=" + VERSION));
    Files.copy(ROOT.resolve("pbrain-nmk.bat"), release.resolve("pbrain-nmk.bat"));
    try (ZipFile real = new ZipFile(ROOT.resolve("server/target/nmk.jar").toFile());
        ZipOutputStream copy = new ZipOutputStream(Files.newOutputStream(jar))) {
      copy.setLevel(Deflater.NO_COMPRESSION);
      for (ZipEntry entry : Collections.list(real.entries())) {
        byte[] bytes = real.getInputStream(entry).readAllBytes();
        if (entry.getName().endsWith(".class")) {
          // The low byte of the class file's version, which is Java's plus 44.
          bytes[7] = (byte) Math.min(bytes[7], VERSION + 44);
        }
        copy.putNextEntry(new ZipEntry(entry.getName()));
        copy.write(bytes);
      }
    }
  }

  /** A line for sh that becomes a Windows program. Each setting is {@code NAME=value}. */
  static String line(List<String> settings, String... program) {
    List<String> words = new ArrayList<>(List.of("env", "LC_ALL=C.UTF-8"));
    words.add("JAVA_HOME=" + path(TOOLS.resolve("jdk")));
    words.add("JDK_JAVA_OPTIONS=" + JAVA_OPTIONS);
    words.addAll(settings);
    words.add("wine");
    words.addAll(List.of(program));
    return words.stream()
        .map(word -> "'" + word.replace("'", "'\\''") + "'")
        .collect(joining(" ", "exec ", "\n"));
  }

  /** From a file, which is UTF-8 whatever the locale of the tests. */
  static Launched launch(Path folder, String script) throws IOException {
    Path file = Files.writeString(Files.createTempFile(folder, "script", ""), script);
    return new Launched(folder, List.of("sh", file.toString()));
  }
}
