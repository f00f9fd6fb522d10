package nmk.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real server with 256 MiB and its default limits, and an ordinary game beside each abuse. */
@Tag("system")
class OverloadTest {
  private static final int[][] GAME = {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0, 2}};

  /** Keeps the players well within the limits of rate. */
  private static final int PAUSE_MILLIS = 20;

  private static Launched server;
  private static InetSocketAddress address;

  private interface Abuse {
    void run() throws Exception;
  }

  @BeforeAll
  static void serve(@TempDir Path folder) throws Exception {
    List<String> smallHeap = List.of("env", "NMK_JAVA_OPTS=-Xmx256m");
    server = new Launched(folder, smallHeap, "serve", "--bind", "127.0.0.1", "--port", "0");
    int port = Integer.parseInt(server.expect("127.0.0.1:(\\d+)\\s").group(1));
    address = new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
    besideAGame("first game, alone", () -> {});
    besideAGame("alone", () -> Thread.sleep(1000));
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @Test
  void aLineOfAGibibyteIsRefusedBeforeItEnds() throws Exception {
    byte[] mebibyte = "x".repeat(1 << 20).getBytes(UTF_8);
    besideAGame(
        "1 GiB line",
        () -> {
          try (Wire wire = connect()) {
            wire.send("{'type':'ping'}").expect("{type:pong}");
            wire.write(mebibyte).expectError("too_long");
            for (int sent = 1; sent < 1024; sent++) {
              wire.write(mebibyte);
            }
            wire.send("", "{'type':'ping'}").expect("{type:pong}");
          }
        });
  }

  @Test
  void jsonNestedAHundredThousandDeepIsRefused() throws Exception {
    String opened = "{'type':'create','moves':" + "[".repeat(100_000);
    besideAGame(
        "deep JSON",
        () -> {
          try (Wire wire = connect()) {
            wire.send(opened).expectError("bad_json");
            wire.send(opened + "]".repeat(100_000) + "}").expectError("too_long");
            wire.send("{'type':'ping'}").expect("{type:pong}");
          }
        });
  }

  @Test
  void aThousandConnectionsThatNeverReadAreDropped() throws Exception {
    List<Socket> deaf = new ArrayList<>();
    try (Wire owner = connect()) {
      String room = open(owner, "{'type':'create','opponent':'self','rows':100,'cols':100,'k':5}");
      // Each is answered with a board of 10 kB.
      String requests =
          "{'type':'watch','room':'" + room + "'}\n" + "{'type':'sync'}\n".repeat(900);
      byte[] bytes = requests.replace('\'', '"').getBytes(UTF_8);
      besideAGame(
          "1,000 that never read",
          () -> {
            for (int i = 0; i < 1000; i++) {
              deaf.add(new Socket(address.getAddress(), address.getPort()));
            }
            for (Socket socket : deaf) {
              socket.getOutputStream().write(bytes);
            }
            await()
                .pollInterval(Duration.ofMillis(500))
                .atMost(Duration.ofMinutes(1))
                .until(() -> deaf.stream().allMatch(OverloadTest::wasDropped));
          });
    } finally {
      for (Socket socket : deaf) {
        socket.close();
      }
    }
  }

  /** Finds out by writing a blank line, since reading would relieve the server. */
  private static boolean wasDropped(Socket socket) {
    try {
      socket.getOutputStream().write('\n');
      return false;
    } catch (IOException reset) {
      return true;
    }
  }

  @Test
  void aFloodIsOvertakenByOthersAndLosesNothing() throws Exception {
    int pings = 2000;
    besideAGame(
        "flood",
        () -> {
          try (Wire flooder = connect()) {
            flooder.send("{'type':'ping'}\n".repeat(pings));
            Future<?> answered =
                inBackground(
                    () -> {
                      for (int i = 0; i < pings; i++) {
                        flooder.expect("{type:pong}");
                      }
                      return null;
                    });
            besideAGame("a whole game begun after the flood", () -> {});
            assertThat(answered).isNotDone();
            answered.get();
          }
        });
  }

  /** Two people play whole games, at least one, for as long as the abuse lasts. */
  private static void besideAGame(String name, Abuse abuse) throws Exception {
    try (Wire first = connect();
        Wire second = connect()) {
      String room = open(first, "{'type':'create','opponent':'human'}");
      second.send("{'type':'join','room':'" + room + "'}").skipTo("state");
      long start = System.nanoTime();
      Future<?> abused =
          inBackground(
              () -> {
                abuse.run();
                return null;
              });
      List<Long> nanos = new ArrayList<>();
      for (int game = 0; game == 0 || !abused.isDone(); game++) {
        nanos.addAll(playOnce(game % 2 == 0 ? List.of(first, second) : List.of(second, first)));
      }
      abused.get();
      nanos.sort(null);
      System.out.printf(
          "%s: %.1f s; of %d moves the median took %.1f ms and the slowest %.1f ms%n",
          name,
          (System.nanoTime() - start) / 1e9,
          nanos.size(),
          nanos.get(nanos.size() / 2) / 1e6,
          nanos.get(nanos.size() - 1) / 1e6);
    }
    assertThat(server.output()).doesNotContain("Error", "Exception");
  }

  /** Returns how long each move took to reach both players. */
  private static List<Long> playOnce(List<Wire> players) throws Exception {
    List<Long> nanos = new ArrayList<>();
    for (int ply = 0; ply < GAME.length; ply++) {
      Thread.sleep(PAUSE_MILLIS);
      long start = System.nanoTime();
      players.get(ply % 2).move(GAME[ply][0], GAME[ply][1]);
      for (Wire player : players) {
        assertThat(player.skipTo("moved").get("ply").getAsInt()).isEqualTo(ply + 1);
      }
      nanos.add(System.nanoTime() - start);
    }
    for (Wire player : players) {
      player.expect("{type:over,reason:line}");
    }
    for (Wire player : players) {
      player.send("{'type':'again'}");
    }
    for (Wire player : players) {
      player.skipTo("state");
    }
    return nanos;
  }

  private static Wire connect() throws IOException {
    Wire wire = new Wire(address);
    wire.expect("{type:welcome}");
    return wire;
  }

  private static String open(Wire wire, String create) throws IOException {
    return wire.send(create).expect("{type:joined}").get("room").getAsString();
  }

  private static Future<?> inBackground(Callable<?> job) {
    FutureTask<?> task = new FutureTask<>(job);
    new Thread(task).start();
    return task;
  }
}
