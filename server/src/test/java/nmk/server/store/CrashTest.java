package nmk.server.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import nmk.server.support.Ports;
import nmk.server.support.Rivals;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real server is killed under load, again and again. {@code -Dnmk.kills=100} says how often. */
@Tag("system")
class CrashTest {
  private static final int KILLS = Integer.getInteger("nmk.kills", 3);
  private static final int ROOMS = 20;

  @TempDir Path folder;
  @TempDir Path temporary;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final List<Rivals> rooms = new ArrayList<>();
  private InetSocketAddress address;
  private Process server;

  @AfterEach
  void stop() throws InterruptedException {
    threads.shutdownNow();
    if (server != null) {
      server.destroyForcibly().waitFor();
    }
  }

  @Test
  void noMoveThatAClientSawIsLostAndEveryGameGoesOnToItsEnd() throws Exception {
    address = Ports.free();
    start();
    for (int seed = 0; seed < ROOMS; seed++) {
      rooms.add(new Rivals(() -> address, seed));
    }
    Random random = new Random(1);
    for (int kill = 0; kill < KILLS; kill++) {
      Semaphore moves = new Semaphore(0);
      CompletableFuture<Void> playing = inEachRoom(room -> room.play(() -> true, moves::release));
      boolean loaded = moves.tryAcquire(100 + random.nextInt(2000), 1, TimeUnit.MINUTES);
      server.destroyForcibly().waitFor();
      playing.get(1, TimeUnit.MINUTES);
      assertThat(loaded).as("moves were played before the kill").isTrue();
      start();
    }
    inEachRoom(Rivals::finishAndCheckEveryGame).get(2, TimeUnit.MINUTES);
    System.out.printf(
        "%d kills, %d games, %d moves%n",
        KILLS,
        rooms.stream().mapToInt(Rivals::games).sum(),
        rooms.stream().mapToInt(Rivals::moves).sum());
    server.destroyForcibly().waitFor();
    assertThat(temporary).as("what the killed servers have left").isEmptyDirectory();
  }

  @Test
  void theLogSaysWhatKeepDeletesAndWhenItDoubtsTheDate() throws Exception {
    address = Ports.free();
    start();
    Rivals room = new Rivals(() -> address, 1);
    room.play(() -> room.games() < 2, () -> {});
    server.destroyForcibly().waitFor();
    try (Connection store =
            DriverManager.getConnection(
                "jdbc:sqlite:" + folder.resolve("nmk/server-" + address.getPort() + "/store.db"));
        Statement statement = store.createStatement()) {
      statement.execute("UPDATE games SET ended = ended - 365 * 86400");
    }
    start("--keep", "30");
    await().until(() -> Files.readString(folder.resolve("log")).contains("--trust-date"));
    server.destroyForcibly().waitFor();
    start("--keep", "30", "--trust-date");
    await().until(() -> Files.readString(folder.resolve("log")).contains("--keep has deleted"));
  }

  private CompletableFuture<Void> inEachRoom(Consumer<Rivals> job) {
    return Rivals.inEach(rooms, threads, job);
  }

  /** The launcher ends in exec, so the process that is killed is the server itself. */
  private void start(String... options) throws IOException {
    Path log = folder.resolve("log");
    String launcher = Path.of(System.getProperty("nmk.root"), "nmk").toString();
    List<String> command = new ArrayList<>(List.of(launcher, "serve", "--bind", "127.0.0.1"));
    command.addAll(List.of("--port", "" + address.getPort(), "--rate", "0"));
    command.addAll(List.of(options));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("XDG_DATA_HOME", folder.toString());
    builder.environment().put("NMK_JAVA_OPTS", "-Djava.io.tmpdir=" + temporary);
    server = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    await()
        .atMost(Duration.ofMinutes(5))
        .pollInterval(Duration.ofMillis(20))
        .until(() -> !server.isAlive() || Files.readString(log).contains("Listening on"));
    assertThat(server.isAlive()).as(Files.readString(log)).isTrue();
  }
}
