package nmk.server.ai.gomocup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A running engine, to which lines are sent and from which answers come. */
final class Pipe implements AutoCloseable {
  /** Some engines drop a command that comes within a moment of their last answer. */
  private static final Duration QUIET = Duration.ofMillis(20);

  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(100);

  private static final Set<String> REPLIES =
      Set.of("OK", "ERROR", "UNKNOWN", Wire.SWAP, Wire.SUGGEST);

  /** A line that answers a command, and the time since that command was sent. */
  record Answer(String line, Duration time) {}

  /** The line is null at the end of the output. */
  private record Heard(@Nullable String line, long nanos) {}

  private final Process process;
  private final PrintWriter commands;
  private final BlockingQueue<Heard> heard = new ArrayBlockingQueue<>(16);
  private final Thread listener = new Thread(this::listen, "engine-output");
  private final Thread killer = new Thread(this::kill, "engine-end");

  /** Remembered, since they cannot be found once a script that started them has ended. */
  private final Set<ProcessHandle> helpers = ConcurrentHashMap.newKeySet();

  private boolean started;
  private long lastHeard = System.nanoTime();

  Pipe(List<String> command) throws Fault {
    try {
      process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    } catch (IOException e) {
      throw new Fault(Fault.Kind.CRASH, "did not run (" + e.getMessage() + ")");
    }
    commands = new PrintWriter(process.getOutputStream(), false, UTF_8);
    // Some engines spin for ever once their input is closed.
    Runtime.getRuntime().addShutdownHook(killer);
    listener.setDaemon(true);
    listener.start();
  }

  Answer ask(List<String> lines, Duration patience) throws Fault, InterruptedException {
    NANOSECONDS.sleep(lastHeard + QUIET.toNanos() - System.nanoTime());
    long sent = System.nanoTime();
    send(lines);
    Heard answer = started ? heard.poll(patience.toNanos(), NANOSECONDS) : firstAnswer(patience);
    if (answer == null) {
      throw new Fault(Fault.Kind.HANG, "gave no answer in " + patience.toMillis() + " ms");
    }
    if (answer.line() == null) {
      String status = process.waitFor(1, SECONDS) ? " with status " + process.exitValue() : "";
      throw new Fault(Fault.Kind.CRASH, "ended" + status);
    }
    lastHeard = answer.nanos();
    return new Answer(answer.line(), Duration.ofNanos(Math.max(0, lastHeard - sent)));
  }

  /** Looks for helpers meanwhile. During a move, that would take from the engine's time. */
  private @Nullable Heard firstAnswer(Duration patience) throws InterruptedException {
    started = true;
    long deadline = System.nanoTime() + patience.toNanos();
    Heard answer;
    do {
      answer = heard.poll(BETWEEN_LOOKS.toNanos(), NANOSECONDS);
      noteHelpers();
    } while (answer == null && System.nanoTime() - deadline < 0);
    return answer;
  }

  private void noteHelpers() {
    process.descendants().forEach(helpers::add);
  }

  @Override
  public void close() {
    noteHelpers();
    send(List.of("END"));
    process.onExit().completeOnTimeout(process, 1, SECONDS).join();
    kill();
    listener.interrupt();
    Runtime.getRuntime().removeShutdownHook(killer);
  }

  private void send(List<String> lines) {
    lines.forEach(line -> commands.print(line + "\r\n"));
    commands.flush();
  }

  private void kill() {
    noteHelpers();
    List.copyOf(helpers).stream()
        .filter(ProcessHandle::isAlive)
        .flatMap(ProcessHandle::descendants)
        .forEach(helpers::add);
    process.destroyForcibly();
    helpers.forEach(ProcessHandle::destroyForcibly);
  }

  private void listen() {
    try {
      String line;
      do {
        line = nextAnswer();
        heard.put(new Heard(line, System.nanoTime()));
      } while (line != null);
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }

  /** Passes over {@code MESSAGE}, {@code DEBUG} and whatever else engines print. */
  private @Nullable String nextAnswer() {
    try {
      String line;
      do {
        line = Wire.readLine(process.inputReader(UTF_8));
      } while (line != null
          && !REPLIES.contains(Wire.firstWord(line))
          && Wire.cells(line).isEmpty());
      return line;
    } catch (IOException ended) {
      return null;
    }
  }
}
