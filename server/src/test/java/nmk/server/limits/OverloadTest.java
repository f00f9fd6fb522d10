package nmk.server.limits;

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
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import nmk.server.support.Launched;
import nmk.server.support.Wire;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A real server with 256 MiB and its default limits, and an ordinary game beside each abuse. How
 * long that game waits is for {@link nmk.server.flood.FloodBenchmark} to measure.
 */
@Tag("system")
class OverloadTest {
  private static final int[][] GAME = {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0, 2}};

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
  }

  @AfterEach
  void nothingWasThrown() throws Exception {
    assertThat(server.output()).doesNotContain("Error", "Exception");
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @Test
  void aLineOfAGibibyteIsRefusedBeforeItEnds() throws Exception {
    byte[] mebibyte = "x".repeat(1 << 20).getBytes(UTF_8);
    besideAGame(() -> {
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
    besideAGame(() -> {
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
      besideAGame(() -> {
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
    try (Wire flooder = connect()) {
      flooder.send("{'type':'ping'}\n".repeat(pings));
      Future<?> answered =
          inBackground(() -> {
            for (int i = 0; i < pings; i++) {
              flooder.expect("{type:pong}");
            }
          });
      playAGame();
      assertThat(answered).isNotDone();
      answered.get();
    }
  }

  /** One game begins with the abuse, and another after it. */
  private static void besideAGame(Abuse abuse) throws Exception {
    Future<?> abused = inBackground(abuse);
    playAGame();
    abused.get();
    playAGame();
  }

  private static void playAGame() throws IOException {
    try (Wire first = connect();
        Wire second = connect()) {
      String room = open(first, "{'type':'create','opponent':'human'}");
      second.send("{'type':'join','room':'" + room + "'}").skipTo("state");
      List<Wire> players = List.of(first, second);
      for (int ply = 0; ply < GAME.length; ply++) {
        players.get(ply % 2).move(GAME[ply][0], GAME[ply][1]);
        for (Wire player : players) {
          assertThat(player.skipTo("moved").get("ply").getAsInt()).isEqualTo(ply + 1);
        }
      }
      for (Wire player : players) {
        player.expect("{type:over,reason:line}");
      }
    }
  }

  private static Wire connect() throws IOException {
    Wire wire = new Wire(address);
    wire.expect("{type:welcome}");
    return wire;
  }

  private static String open(Wire wire, String create) throws IOException {
    return wire.send(create).expect("{type:joined}").get("room").getAsString();
  }

  private static Future<?> inBackground(Abuse abuse) {
    FutureTask<?> task =
        new FutureTask<>(() -> {
          abuse.run();
          return null;
        });
    new Thread(task).start();
    return task;
  }
}
