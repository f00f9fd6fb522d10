package nmk.server.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import nmk.client.Address;
import nmk.client.Console;
import nmk.client.Guest;
import nmk.client.SavedSeats;
import nmk.client.screen.PipedScreen;
import nmk.protocol.board.Style;

/** A console in this process, which a test types to while it runs. */
final class RunningConsole implements AutoCloseable {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final PipedOutputStream keys = new PipedOutputStream();
  private final AtomicLong skipped = new AtomicLong();
  private final PipedScreen screen;
  private final Console console;
  private final CompletableFuture<String> failure = new CompletableFuture<>();

  interface Errand {
    void run(Console console) throws Exception;
  }

  RunningConsole(Path seats, boolean watching, Address server) throws IOException {
    this(console ->
        new Guest(console, new SavedSeats(seats), watching, null).visit(server, null, List::of));
  }

  RunningConsole(Errand errand) throws IOException {
    screen = new PipedScreen(new PipedInputStream(keys), out, Style.PLAIN);
    console = new Console(screen, false, () -> System.nanoTime() + skipped.get());
    new Thread(() -> run(errand)).start();
  }

  private void run(Errand errand) {
    try {
      errand.run(console);
      failure.complete("none");
    } catch (Exception e) {
      failure.complete(e.getMessage());
    }
  }

  void type(String line) throws IOException {
    keys.write((line + "\n").getBytes(UTF_8));
    keys.flush();
  }

  void skip(Duration time) {
    skipped.addAndGet(time.toNanos());
  }

  String text() {
    return out.toString(UTF_8);
  }

  void sees(String text) {
    await()
        .pollInterval(Duration.ofMillis(10))
        .untilAsserted(() -> assertThat(text()).contains(text));
  }

  /** Waits for the end, and returns the sentence that it failed with. */
  String failure() {
    String sentence = failure.orTimeout(30, TimeUnit.SECONDS).join();
    // The last lines are still in its buffer.
    screen.close();
    return sentence;
  }

  @Override
  public void close() throws IOException {
    console.interrupt();
    failure();
    keys.close();
    console.close();
  }
}
