package nmk.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import nmk.server.support.Launched;
import nmk.server.support.Rivals;
import nmk.server.support.TestDatabase;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Three real servers under load. {@code -Dnmk.pause=30 -Dnmk.rooms=200} makes it harder. */
@Tag("system")
class ClusterCrashTest {
  private static final Duration PAUSE = Duration.ofSeconds(Integer.getInteger("nmk.pause", 0));
  private static final int ROOMS = Integer.getInteger("nmk.rooms", 21);

  @TempDir Path folder;
  private final String url = new TestDatabase().url;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final List<Launched> servers = new ArrayList<>();
  private final Random random = new Random(1);
  private final Map<Rivals, AtomicLong> moves = new HashMap<>();

  /** Where a balancer would send the next connection. */
  private final List<InetSocketAddress> healthy = new CopyOnWriteArrayList<>();

  private volatile boolean playing = true;
  private CompletableFuture<Void> play;

  @AfterEach
  void stop() {
    playing = false;
    threads.shutdownNow();
    servers.forEach(Launched::close);
  }

  @Test
  void noMoveIsLostAndNoGameForksThroughAKillAPauseAndARestartOfTheDatabase() throws Exception {
    List<InetSocketAddress> addresses = List.of(launch(), launch(), launch());
    for (int seed = 0; seed < ROOMS; seed++) {
      moves.put(new Rivals(this::anyServer, seed), new AtomicLong());
    }
    play =
        inEachRoom(room -> {
          while (playing) {
            room.play(() -> playing, moves.get(room)::incrementAndGet);
          }
        });
    everyGameGoesOn("the start", System.nanoTime());

    healthy.remove(addresses.get(0));
    long killed = System.nanoTime();
    servers.get(0).close();
    everyGameGoesOn("a kill", killed);
    launch();

    healthy.remove(addresses.get(1));
    long paused = System.nanoTime();
    servers.get(1).signal("STOP");
    everyGameGoesOn("a pause", paused);
    await().forever().until(() -> System.nanoTime() - paused > PAUSE.toNanos());
    servers.get(1).signal("CONT");
    servers.get(1).expect("lease had run out");
    healthy.add(addresses.get(1));
    everyGameGoesOn("the end of the pause", System.nanoTime());

    TestDatabase.control("stop");
    try {
      servers.get(2).expect("moves are refused");
    } finally {
      TestDatabase.control("start");
    }
    everyGameGoesOn("the database's restart", System.nanoTime());

    playing = false;
    play.get(1, TimeUnit.MINUTES);
    inEachRoom(Rivals::finishAndCheckEveryGame).get(2, TimeUnit.MINUTES);
    System.out.printf(
        "%d games, %d moves%n",
        moves.keySet().stream().mapToInt(Rivals::games).sum(),
        moves.keySet().stream().mapToInt(Rivals::moves).sum());
    for (Launched server : servers) {
      assertThat(server.output()).doesNotContain(password(), "\tat ");
    }
  }

  /** Three moves, since two may have been on their way. */
  private void everyGameGoesOn(String after, long since) {
    Map<AtomicLong, Long> before = new HashMap<>();
    moves.values().forEach(count -> before.put(count, count.get()));
    await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> {
          play.getNow(null);
          return before.entrySet().stream()
              .allMatch(room -> room.getKey().get() >= room.getValue() + 3);
        });
    System.out.printf(
        "every game goes on %d ms after %s%n", (System.nanoTime() - since) / 1_000_000, after);
  }

  private InetSocketAddress anyServer() {
    Object[] all = healthy.toArray();
    return (InetSocketAddress) all[random.nextInt(all.length)];
  }

  private CompletableFuture<Void> inEachRoom(Consumer<Rivals> job) {
    return Rivals.inEach(moves.keySet(), threads, job);
  }

  private String password() {
    return url.replaceAll(".*password=(\\w+).*", "$1");
  }

  private InetSocketAddress launch() throws IOException {
    Launched server =
        new Launched(
            folder,
            List.of("env", "PGPASSWORD=" + password()),
            "serve",
            "--bind",
            "127.0.0.1",
            "--port",
            "0",
            "--web-port",
            "0",
            "--rate",
            "0",
            "--store",
            url.replace("&password=" + password(), ""));
    servers.add(server);
    int port = Integer.parseInt(server.expect("Listening on 127.0.0.1:(\\d+)\\R").group(1));
    InetSocketAddress address = new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
    healthy.add(address);
    return address;
  }
}
