package nmk.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import nmk.client.Failure;

/** Settings that the libraries read once, when they are first used. */
final class Startup {
  private Startup() {}

  static void prepare() {
    System.setErr(
        new PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.err), true, UTF_8));
    // Each of these spares a search or a sampling of which nmk has no need.
    System.setProperty("picocli.disable.closures", "true");
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    System.setProperty("io.netty.machineId", "02:00:00:00:00:00");
    System.setProperty("io.netty.processId", "0");
    System.setProperty("io.netty.jfr.enabled", "false");
    System.setProperty("io.netty.leakDetection.level", "disabled");
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, failure) -> {
          System.err.println("nmk has failed: " + failure);
          Runtime.getRuntime().halt(Failure.GENERAL);
        });
  }
}
