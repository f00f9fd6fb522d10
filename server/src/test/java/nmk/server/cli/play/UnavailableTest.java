package nmk.server.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import nmk.client.Address;
import nmk.server.support.ServerTestBase;
import nmk.server.support.Wire;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The console, through a relay that can answer for a room that is between owners. */
class UnavailableTest extends ServerTestBase {
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final List<Socket> callers = new CopyOnWriteArrayList<>();
  private final AtomicInteger refusals = new AtomicInteger();
  private volatile boolean away;
  private ServerSocket relay;
  @TempDir Path seats;

  @BeforeEach
  void startRelay() throws IOException {
    relay = new ServerSocket(0, 8, address.getAddress());
    inBackground(() -> {
      while (true) {
        Socket caller = relay.accept();
        callers.add(caller);
        inBackground(() -> pass(caller));
      }
    });
  }

  private void inBackground(Callable<?> work) {
    var _ = threads.submit(work);
  }

  private Void pass(Socket caller) throws IOException {
    try (Socket behind = new Socket(address.getAddress(), address.getPort())) {
      inBackground(() -> behind.getInputStream().transferTo(caller.getOutputStream()));
      BufferedReader lines =
          new BufferedReader(new InputStreamReader(caller.getInputStream(), UTF_8));
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        if (away && (line.contains("\"resume\"") || line.contains("\"watch\""))) {
          String refusal =
              "{'type':'error','code':'unavailable','message':'The room is moving.','id':%s}\n"
                  .replace('\'', '"');
          caller
              .getOutputStream()
              .write(
                  refusal
                      .formatted(JsonParser.parseString(line).getAsJsonObject().get("id"))
                      .getBytes(UTF_8));
          refusals.incrementAndGet();
        } else {
          behind.getOutputStream().write((line + "\n").getBytes(UTF_8));
        }
      }
    }
    return null;
  }

  @AfterEach
  void stopRelay() throws IOException {
    relay.close();
    goAway();
    threads.shutdownNow();
  }

  private void goAway() throws IOException {
    away = true;
    for (Socket caller : callers) {
      caller.close();
    }
  }

  private RunningConsole sitDown(boolean watching) throws IOException {
    return new RunningConsole(
        seats, watching, Address.of(relay.getInetAddress(), relay.getLocalPort()));
  }

  private void awaitRefusals(int count) {
    await().until(() -> refusals.get() >= count);
  }

  @Test
  void aPlayerKeepsTryingAndAMoveTypedMeanwhileIsPlayed() throws Exception {
    Wire host = connect();
    create(host, "'opponent':'human','first':2");
    try (RunningConsole console = sitDown(false)) {
      console.sees("player 2 input");
      goAway();
      awaitRefusals(2);
      console.type("B2");
      away = false;
      assertThat(host.skipTo("moved").get("ply").getAsInt()).isEqualTo(1);
      console.sees("Connected again.");
      assertThat(console.text())
          .containsOnlyOnce("Trying again")
          .containsOnlyOnce("The room is moving.")
          .containsOnlyOnce("Connected again.");
    }
  }

  @Test
  void aSpectatorKeepsTrying() throws Exception {
    Match match = match();
    try (RunningConsole console = sitDown(true)) {
      console.sees("Waiting for player 1");
      goAway();
      awaitRefusals(1);
      away = false;
      console.sees("Connected again.");
      match.one().move(1, 1);
      console.sees("| X |");
    }
  }

  @Test
  void refusalsDoNotProlongTheGraceTimeAndTheSeatOutlastsThem() throws Exception {
    create(connect(), "'opponent':'human','first':2");
    try (RunningConsole console = sitDown(false)) {
      console.sees("player 2 input");
      goAway();
      console.sees("The room is moving.");
      console.skip(Duration.ofSeconds(200));
      awaitRefusals(refusals.get() + 2);
      console.skip(Duration.ofSeconds(200));
      assertThat(console.failure()).isEqualTo("The room is moving.");
    }
    try (RunningConsole console = new RunningConsole(seats, false, null)) {
      console.type("yes");
      console.sees("The room is moving.");
      away = false;
      console.sees("player 2 input");
    }
  }
}
