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
import org.jspecify.annotations.Nullable;

/** A running engine, to which lines are sent and from which answers come. */
final class Pipe implements AutoCloseable {
  /** Some engines drop a command that comes within a moment of their last answer. */
  private static final Duration QUIET = Duration.ofMillis(20);

  private static final Set<String> REPLIES = Set.of("OK", "ERROR", "UNKNOWN");

  /** A line that answers a command, and the time since that command was sent. */
  record Answer(String line, Duration time) {}

  /** The line is null at the end of the output. */
  private record Heard(@Nullable String line, long nanos) {}

  private final Process process;
  private final PrintWriter commands;
  private final BlockingQueue<Heard> heard = new ArrayBlockingQueue<>(16);
  private final Thread listener = new Thread(this::listen, "engine-output");
  private final Thread killer = new Thread(this::kill, "engine-end");
  private long lastHeard = System.nanoTime();

  Pipe(List<String> command) throws Fault {
    try {
      process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    } catch (IOException e) {
      throw new Fault(Fault.Kind.CRASH, "cannot be started (" + e.getMessage() + ")");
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
    Heard answer = heard.poll(patience.toNanos(), NANOSECONDS);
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

  @Override
  public void close() {
    List<ProcessHandle> helpers = process.descendants().toList();
    send(List.of("END"));
    process.onExit().completeOnTimeout(process, 1, SECONDS).join();
    kill();
    helpers.forEach(ProcessHandle::destroyForcibly);
    listener.interrupt();
    Runtime.getRuntime().removeShutdownHook(killer);
  }

  private void send(List<String> lines) {
    lines.forEach(line -> commands.print(line + "\r\n"));
    commands.flush();
  }

  private void kill() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly();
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
          && Wire.cell(line).isEmpty());
      return line;
    } catch (IOException ended) {
      return null;
    }
  }
}
