package nmk.server.flood;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** {@code ./nmk serve} on loopback, with 256 MiB, default limits and a folder of its own. */
final class ServerProcess implements AutoCloseable {
  private static final InetAddress HOST = InetAddress.getLoopbackAddress();
  private static final Pattern LISTENING = Pattern.compile("Listening on \\S+:(\\d+)\\s");

  /** The launcher may have to build first. */
  private static final Duration START_LIMIT = Duration.ofMinutes(5);

  private static final int STOP_SECONDS = 5;

  private final Path folder = Files.createTempDirectory("nmk-flood");
  private final Path output = folder.resolve("output");
  private final int webPort = freePort();
  private final Process process;
  private final Thread killOnExit = new Thread(this::kill);
  private int gamePort;
  private Duration cpu = Duration.ZERO;

  ServerProcess(Path launcher, boolean inMemory) throws IOException {
    String store = inMemory ? "memory" : folder.resolve("store").toString();
    ProcessBuilder builder =
        new ProcessBuilder(
            launcher.toString(),
            "serve",
            "--bind=" + HOST.getHostAddress(),
            "--port=0",
            "--web-port=" + webPort,
            "--store=" + store);
    builder.environment().merge("NMK_JAVA_OPTS", "-Xmx256m", (given, heap) -> heap + " " + given);
    builder.directory(folder.toFile()).redirectErrorStream(true).redirectOutput(output.toFile());
    process = builder.start();
    Runtime.getRuntime().addShutdownHook(killOnExit);
  }

  private static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, HOST)) {
      return socket.getLocalPort();
    }
  }

  void awaitListening() throws IOException, InterruptedException {
    long start = System.nanoTime();
    while (process.isAlive() && System.nanoTime() - start < START_LIMIT.toNanos()) {
      Matcher listening = LISTENING.matcher(output());
      if (listening.find()) {
        gamePort = Integer.parseInt(listening.group(1));
        return;
      }
      Thread.sleep(20);
    }
    throw new IOException("the server did not start: " + output().strip());
  }

  InetSocketAddress gamePort() {
    return new InetSocketAddress(HOST, gamePort);
  }

  InetSocketAddress webPort() {
    return new InetSocketAddress(HOST, webPort);
  }

  String output() throws IOException {
    // No bytes are malformed in this charset, not even half a character at the end.
    return Files.readString(output, ISO_8859_1);
  }

  /** Of all its threads so far. Once it has died, the last that was read. */
  double cpuSeconds() {
    cpu = process.info().totalCpuDuration().orElse(cpu);
    return cpu.toMillis() / 1e3;
  }

  /** Watches it for that long, and returns the share of a core that it used. */
  double load(int millis) throws InterruptedException {
    double before = cpuSeconds();
    Thread.sleep(millis);
    return (cpuSeconds() - before) * 1e3 / millis;
  }

  /** Sends SIGTERM, and says whether that ended it. */
  boolean terminate() throws InterruptedException {
    process.destroy();
    return process.waitFor(STOP_SECONDS, TimeUnit.SECONDS);
  }

  private void kill() {
    process.destroyForcibly().onExit().join();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    } catch (IOException e) {
      System.err.println("Could not remove " + folder + ": " + e);
    }
  }

  @Override
  public void close() {
    Runtime.getRuntime().removeShutdownHook(killOnExit);
    kill();
  }
}
