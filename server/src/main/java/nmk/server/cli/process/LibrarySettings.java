package nmk.server.cli.process;

import nmk.client.Failure;

/** Settings that the libraries read once, when they are first used. */
public final class LibrarySettings {
  private LibrarySettings() {}

  public static void prepare() {
    StandardStreams.install();
    // Each of these spares a search or a sampling of which nmk has no need.
    System.setProperty("picocli.disable.closures", "true");
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    System.setProperty("io.netty.machineId", "02:00:00:00:00:00");
    System.setProperty("io.netty.processId", "0");
    System.setProperty("io.netty.jfr.enabled", "false");
    System.setProperty("io.netty.leakDetection.level", "disabled");
    System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "off");
    // Or a TLS 1.2 client could make the server repeat a handshake's work without end.
    System.setProperty("jdk.tls.rejectClientInitiatedRenegotiation", "true");
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
      System.err.println("nmk has failed: " + failure);
      Runtime.getRuntime().halt(Failure.GENERAL);
    });
  }

  /** Only a server without a console has a log. It goes to standard error. */
  public static void showLog() {
    System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "error");
    System.setProperty("org.slf4j.simpleLogger.log.nmk", "info");
    System.setProperty("org.slf4j.simpleLogger.showDateTime", "true");
    System.setProperty("org.slf4j.simpleLogger.dateTimeFormat", "yyyy-MM-dd'T'HH:mm:ssXXX");
    System.setProperty("org.slf4j.simpleLogger.showThreadName", "false");
    System.setProperty("org.slf4j.simpleLogger.showLogName", "false");
  }
}
