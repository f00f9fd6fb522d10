package nmk.client;

import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import nmk.client.screen.Screen;
import nmk.protocol.board.Style;
import nmk.protocol.message.Play;
import nmk.protocol.text.Scene;
import nmk.protocol.text.Sentences;

/**
 * A person at a screen. What they type and what servers send are all handled on the caller's
 * thread.
 */
public final class Console implements AutoCloseable {
  private static final long PULSE_MILLIS = 100;

  /** {@code questionsSeen} is how many yes-or-no questions had been shown when it was begun. */
  record Line(String text, long questionsSeen) {}

  private final EventLoopGroup network =
      new MultiThreadIoEventLoopGroup(
          1, new DefaultThreadFactory("link", /* daemon= */ true), NioIoHandler.newFactory());
  private final Screen screen;
  private final boolean trace;
  private final LongSupplier nanos;
  private final BlockingQueue<Runnable> happenings = new LinkedBlockingQueue<>();
  private final Queue<Line> typedAhead = new ArrayDeque<>();
  private volatile long questionsShown;
  private boolean inputEnded;
  private boolean interrupted;
  private boolean greeted;
  private boolean changed = true;

  public Console(Screen screen, boolean trace, LongSupplier nanos) {
    this.screen = screen;
    this.trace = trace;
    this.nanos = nanos;
    screen.start(new Typist());
  }

  /** Asks until the answer is one that {@code meaning} knows. Empty if the person goes instead. */
  <T> Optional<T> ask(String question, Function<String, Optional<T>> meaning)
      throws InterruptedException {
    changed = true;
    while (!interrupted && !hasNoMoreInput()) {
      Optional<String> line =
          nextLine(any -> true).map(typed -> typed.text().strip().toLowerCase(Locale.ROOT));
      if (line.isEmpty()) {
        await(Optional.of(question));
      } else if (line.get().equals("quit")) {
        break;
      } else if (meaning.apply(line.get()).isPresent()) {
        return meaning.apply(line.get());
      }
    }
    interrupted = true;
    return Optional.empty();
  }

  /** Shows the question if all that has arrived is dealt with, and then deals with what comes. */
  void await(Optional<String> question) throws InterruptedException {
    await(question, 0);
  }

  /** Lines that are begun from now on have seen that many yes-or-no questions. */
  void await(Optional<String> question, long questionsAsked) throws InterruptedException {
    if (changed && happenings.isEmpty()) {
      changed = false;
      // First, because a pipe's line may come before the screen returns.
      questionsShown = questionsAsked;
      screen.ask(question);
    } else {
      screen.tick();
    }
    Runnable next = happenings.poll(PULSE_MILLIS, TimeUnit.MILLISECONDS);
    if (next != null) {
      changed = true;
      next.run();
    }
  }

  /** The next typed line, if it can be heard now. */
  Optional<Line> nextLine(Predicate<String> canHear) {
    if (!happenings.isEmpty()
        || typedAhead.isEmpty()
        || !canHear.test(typedAhead.element().text())) {
      return Optional.empty();
    }
    changed = true;
    screen.heard();
    return Optional.of(typedAhead.remove());
  }

  /** Does what Ctrl-C does. May be called from any thread. */
  public void interrupt() {
    post(() -> interrupted = true);
  }

  /** Whether the person has pressed Ctrl-C or has gone from a question. */
  public boolean isInterrupted() {
    return interrupted;
  }

  boolean hasNoMoreInput() {
    return inputEnded && typedAhead.isEmpty();
  }

  /** May be called from any thread. */
  void post(Runnable happening) {
    happenings.add(happening);
  }

  void greetOnce() {
    if (!greeted) {
      greeted = true;
      say(Sentences.WELCOME);
    }
  }

  void say(String line) {
    changed = true;
    screen.print(line);
  }

  void sayAtLength(List<String> lines) {
    changed = true;
    screen.printAtLength(lines);
  }

  void show(Optional<Scene> scene, long millisUsed) {
    screen.show(scene, millisUsed);
  }

  void pointAt(Play play) {
    screen.pointAt(play);
  }

  void ringBell() {
    screen.ringBell();
  }

  Style style() {
    return screen.style();
  }

  boolean readsOnRequest() {
    return screen.readsOnRequest();
  }

  EventLoopGroup network() {
    return network;
  }

  boolean traces() {
    return trace;
  }

  long nanos() {
    return nanos.getAsLong();
  }

  @Override
  public void close() {
    // At its exit, Java waits 0.3 s for any thread that is in a system call, as this one would be.
    var _ = network.shutdownGracefully(0, 1, TimeUnit.SECONDS);
    screen.close();
  }

  private final class Typist implements Screen.Typist {
    private OptionalLong shownAtFirstKey = OptionalLong.empty();

    @Override
    public void begun() {
      shownAtFirstKey = OptionalLong.of(questionsShown);
    }

    @Override
    public void typed(String text) {
      Line line = new Line(text, shownAtFirstKey.orElse(questionsShown));
      shownAtFirstKey = OptionalLong.empty();
      post(() -> typedAhead.add(line));
    }

    @Override
    public void inputEnded() {
      post(() -> inputEnded = true);
    }

    @Override
    public void interrupted() {
      interrupt();
    }
  }
}
