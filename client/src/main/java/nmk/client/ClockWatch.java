package nmk.client;

import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import nmk.protocol.message.Event;
import nmk.protocol.text.Scene;
import nmk.protocol.text.Sentences;

/** Lets the clocks run between the server's messages, and warns a player whose time is short. */
final class ClockWatch {
  /** The console looks at the clocks ten times a second, unless its process has been stopped. */
  private static final Duration LONGEST_GAP = Duration.ofSeconds(1);

  private final Console console;
  private final Set<Integer> warnedSeats = new HashSet<>();
  private long toldAt;
  private long millisUsed;
  private long shownAt;
  private boolean doubtful;

  ClockWatch(Console console) {
    this.console = console;
    shownAt = console.nanos();
  }

  void note(Event event) {
    if (event instanceof Event.State || event instanceof Event.Moved) {
      toldAt = console.nanos();
    }
    if (event instanceof Event.Over) {
      warnedSeats.clear();
    }
  }

  /** Whether to ask for the clocks again, as they may have been told while we were stopped. */
  boolean takeDoubt() {
    boolean was = doubtful;
    doubtful = false;
    return was;
  }

  /** Without a connection, nobody knows whether the clocks run, and so they are shown stopped. */
  void show(Optional<Scene> scene, boolean connected) {
    long now = console.nanos();
    if (now - shownAt > LONGEST_GAP.toNanos() && scene.filter(Scene::isTimed).isPresent()) {
      doubtful = console.style().isTerminal();
    }
    shownAt = now;
    if (connected) {
      millisUsed = Duration.ofNanos(now - toldAt).toMillis();
      scene.filter(Scene::isMyTurn).ifPresent(this::warn);
    }
    console.show(scene, millisUsed);
  }

  private void warn(Scene scene) {
    int seat = scene.state().turn();
    long left = scene.timeLeft(seat, millisUsed).orElse(Long.MAX_VALUE);
    if (left >= Scene.LOW_TIME) {
      warnedSeats.remove(seat);
    } else if (console.style().isTerminal() && warnedSeats.add(seat)) {
      console.say("Time is short: you have " + Sentences.span(Duration.ofMillis(left)) + ".");
      console.ringBell();
    }
  }
}
