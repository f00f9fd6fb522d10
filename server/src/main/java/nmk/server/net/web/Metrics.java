package nmk.server.net.web;

import java.util.Locale;
import java.util.function.IntSupplier;
import nmk.protocol.message.ErrorCode;
import nmk.server.metrics.Readings;
import nmk.server.metrics.Readings.Times;

/**
 * The readings in Prometheus's text format. Written out here, because loading a metrics library
 * would hold up every game at the first scrape, or else every start.
 */
final class Metrics {
  private final StringBuilder text = new StringBuilder();

  private Metrics() {}

  static String of(Readings readings, IntSupplier searches) {
    Metrics page = new Metrics();
    page.single("connections", "gauge", "Open connections.", readings.connections);
    page.single("rooms", "gauge", "Open rooms.", readings.rooms);
    page.single("search_queue", "gauge", "Searches that run or wait.", searches.getAsInt());
    page.single("moves_total", "counter", "Moves made.", readings.moves);
    page.head("refusals_total", "counter", "Errors sent.");
    for (ErrorCode code : ErrorCode.values()) {
      page.sample(
          "refusals_total{code=\"" + code.name().toLowerCase(Locale.ROOT) + "\"}",
          readings.refusals.getOrDefault(code, 0L));
    }
    page.histogram(
        "event_loop_delay_seconds", "How late the event loop's timer runs.", readings.loopDelays);
    page.histogram("commit_seconds", "How long a room waits for the store.", readings.commits);
    return page.text.toString();
  }

  private void single(String name, String type, String help, long value) {
    head(name, type, help);
    sample(name, value);
  }

  private void histogram(String name, String help, Times times) {
    head(name, "histogram", help);
    long count = 0;
    for (int i = 0; i < times.counts.length; i++) {
      count += times.counts[i];
      Object bound =
          i < Times.BOUNDS.size() ? (double) Times.BOUNDS.get(i).toMillis() / 1000 : "+Inf";
      sample(name + "_bucket{le=\"" + bound + "\"}", count);
    }
    sample(name + "_sum", (double) times.totalNanos / 1e9);
    sample(name + "_count", count);
  }

  private void head(String name, String type, String help) {
    text.append("# HELP nmk_" + name + " " + help + "\n# TYPE nmk_" + name + " " + type + "\n");
  }

  private void sample(String name, Number value) {
    text.append("nmk_" + name + " " + value + "\n");
  }
}
