package nmk.server.flood;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** What one flood of one size did to a fresh server. */
record Trial(OrdinaryGame.Delays delays, double cpuSeconds, String answers, List<String> faults) {
  /** The game goes on for this long, since the closing of connections is work too. */
  private static final int AFTERMATH_MILLIS = 500;

  private static final int RECOVERY_MILLIS = 2000;
  private static final int LOAD_MILLIS = 100;

  /** Unless {@code checked}, nobody waits for the server to recover, and it has no faults. */
  static Trial run(ServerProcess server, Flood.Plan plan, int size, boolean checked)
      throws IOException, InterruptedException {
    server.awaitListening();
    try (OrdinaryGame game = new OrdinaryGame(server.gamePort());
        Clients clients = new Clients(server)) {
      plan.prepare(clients, size);
      clients.drain();
      awaitIdle(server, millisNow() + RECOVERY_MILLIS);
      // Now, so that the set-up's garbage is not collected in the middle of a move.
      System.gc();

      game.start();
      double cpuBefore = server.cpuSeconds();
      String answers = clients.flood();
      clients.disconnect();
      long recovered = millisNow() + RECOVERY_MILLIS;
      game.floodEnded();
      Thread.sleep(AFTERMATH_MILLIS);
      OrdinaryGame.Delays delays = game.stop();
      awaitIdle(server, recovered);
      double cpuSeconds = server.cpuSeconds() - cpuBefore;

      List<String> faults = new ArrayList<>();
      if (checked) {
        Thread.sleep(Math.max(0, recovered - millisNow()));
        delays.failure().ifPresent(faults::add);
        faults.addAll(Health.faults(server));
      } else {
        // A killed server would leave SQLite's library in the temp directory.
        server.terminate();
      }
      return new Trial(delays, cpuSeconds, answers, faults);
    }
  }

  private static void awaitIdle(ServerProcess server, long deadline) throws InterruptedException {
    boolean busy = true;
    while (busy && millisNow() < deadline) {
      busy = server.load(LOAD_MILLIS) > Health.IDLE_LOAD;
    }
  }

  private static long millisNow() {
    return System.nanoTime() / 1_000_000;
  }
}
