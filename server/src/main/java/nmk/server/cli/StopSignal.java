package nmk.server.cli;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jline.utils.Signals;

/** Ctrl-C and SIGTERM as an ordinary end, with exit status 0 and nothing cut short. */
final class StopSignal {
  private StopSignal() {}

  static CompletableFuture<Void> next() {
    CompletableFuture<Void> stop = new CompletableFuture<>();
    for (String signal : List.of("INT", "TERM")) {
      Signals.register(signal, () -> stop.complete(null));
    }
    return stop;
  }
}
