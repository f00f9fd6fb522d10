package nmk.server.flood;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds what is wrong with a server after a flood. The last check stops it. */
final class Health {
  /** As a share of a core. Not nothing, since the JIT compiler may still be at work. */
  static final double IDLE_LOAD = 0.2;

  private static final int LOAD_MILLIS = 300;
  private static final int PATIENCE_MILLIS = 2000;
  private static final Pattern THROWABLE = Pattern.compile("\\w*(Error|Exception)");

  private Health() {}

  static List<String> faults(ServerProcess server) throws IOException, InterruptedException {
    List<String> faults = new ArrayList<>();
    double load = server.load(LOAD_MILLIS);
    if (load > IDLE_LOAD) {
      faults.add("CPU at " + Math.round(100 * load) + "%");
    }
    healthzFault(server).ifPresent(fault -> faults.add("/healthz (" + fault + ")"));
    newcomersFault(server).ifPresent(fault -> faults.add("newcomer (" + fault + ")"));
    if (!server.terminate()) {
      faults.add("outlived SIGTERM");
    }
    THROWABLE
        .matcher(server.output())
        .results()
        .map(MatchResult::group)
        .distinct()
        .forEach(faults::add);
    return faults;
  }

  private static Optional<String> healthzFault(ServerProcess server) {
    URI uri = URI.create("http://127.0.0.1:" + server.webPort().getPort() + "/healthz");
    try {
      HttpURLConnection http = (HttpURLConnection) uri.toURL().openConnection(Proxy.NO_PROXY);
      http.setConnectTimeout(PATIENCE_MILLIS);
      http.setReadTimeout(PATIENCE_MILLIS);
      int status = http.getResponseCode();
      http.disconnect();
      return status == 200 ? Optional.empty() : Optional.of("status " + status);
    } catch (IOException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  private static Optional<String> newcomersFault(ServerProcess server) {
    try (Player newcomer = new Player(server.gamePort(), PATIENCE_MILLIS)) {
      newcomer.send(Requests.smallGame("self")).skipTo("state");
      newcomer.send(Requests.move(0, 0)).skipTo("moved");
      return Optional.empty();
    } catch (IOException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }
}
