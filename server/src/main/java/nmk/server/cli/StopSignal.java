package nmk.server.cli;

import java.util.concurrent.CompletableFuture;
import org.jline.utils.Signals;

/** Ctrl-C and SIGTERM as an ordinary end, with exit status 0 and nothing cut short. */
final class StopSignal {
  private StopSignal() {}

  static CompletableFuture<Void> next() {
    return on("INT", "TERM");
  }

  /** For when Ctrl-C belongs to a console. */
  static CompletableFuture<Void> term() {
    return on("TERM");
  }

  private static CompletableFuture<Void> on(String... signals) {
    CompletableFuture<Void> stop = new CompletableFuture<>();
    for (String signal : signals) {
      Signals.register(signal, () -> stop.complete(null));
    }
    return stop;
  }
}
