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
  private final Console console;
  private final Set<Integer> warnedSeats = new HashSet<>();
  private long toldAt;
  private long since;

  ClockWatch(Console console) {
    this.console = console;
  }

  void note(Event event) {
    if (event instanceof Event.State || event instanceof Event.Moved) {
      toldAt = console.nanos();
    }
  }

  /** Without a connection, nobody knows whether the clocks run, and so they are shown stopped. */
  void show(Optional<Scene> scene, boolean connected) {
    if (connected) {
      since = Duration.ofNanos(console.nanos() - toldAt).toMillis();
      scene.filter(Scene::isMyTurn).ifPresent(this::warn);
    }
    console.show(scene, since);
  }

  private void warn(Scene scene) {
    int seat = scene.state().turn();
    long left = scene.timeLeft(seat, since).orElse(Long.MAX_VALUE);
    if (left >= Scene.LOW_TIME) {
      warnedSeats.remove(seat);
    } else if (console.style().isTerminal() && warnedSeats.add(seat)) {
      console.say("Time is short: you have " + Sentences.span(Duration.ofMillis(left)) + ".");
      console.ringBell();
    }
  }
}
