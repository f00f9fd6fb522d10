package nmk.server.cli.process;

import java.util.concurrent.CompletableFuture;
import org.jline.utils.Signals;

/** Ctrl-C and SIGTERM as an ordinary end, which the command makes itself. */
public final class StopSignal {
  private StopSignal() {}

  public static CompletableFuture<Void> next() {
    return on("INT", "TERM");
  }

  /** For when Ctrl-C belongs to a console. */
  public static CompletableFuture<Void> term() {
    return on("TERM");
  }

  /** Completes {@code stop} at either signal. Returns what gives them their usual effect again. */
  public static Runnable divertTo(CompletableFuture<Void> stop) {
    Object interrupt = Signals.register("INT", () -> stop.complete(null));
    Object terminate = Signals.register("TERM", () -> stop.complete(null));
    return () -> {
      Signals.unregister("INT", interrupt);
      Signals.unregister("TERM", terminate);
    };
  }

  private static CompletableFuture<Void> on(String... signals) {
    CompletableFuture<Void> stop = new CompletableFuture<>();
    for (String signal : signals) {
      Signals.register(signal, () -> stop.complete(null));
    }
    return stop;
  }
}
