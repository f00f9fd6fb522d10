package nmk.server.flood;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Times an ordinary game beside each of the {@link Floods}, and prints a table. It exits with 1 if
 * a move took 50 ms or a server was not well afterwards. Its options are system properties:
 *
 * <ul>
 *   <li>{@code floods=record,chat}: only these
 *   <li>{@code store=memory}: in place of SQLite
 *   <li>{@code tenth=true}: only at a tenth of the size
 *   <li>{@code nmk.root}: the folder of the launcher, if it is not the current one
 * </ul>
 *
 * <p>The overcharge is the most that a move cost on the clock beyond the time that its player took.
 * The CPU seconds include the ordinary game's, which the flood {@code none} shows alone.
 */
public final class FloodBenchmark {
  private static final double SLOW_MILLIS = 50;
  private static final String ROW = "| %-17s | %9s | %10s | %13s | %11s | %10s | %-4s | %s |%n";

  private final Path launcher = Path.of(System.getProperty("nmk.root", ""), "nmk").toAbsolutePath();
  private final String store = System.getProperty("store", "sqlite");
  private final boolean tenthOnly = Boolean.getBoolean("tenth");

  private FloodBenchmark() {}

  public static void main(String[] args) throws InterruptedException {
    try {
      System.exit(new FloodBenchmark().run(System.getProperty("floods", "")) ? 0 : 1);
    } catch (IllegalArgumentException e) {
      System.err.println(e.getMessage());
      System.exit(2);
    }
  }

  private boolean run(String names) throws InterruptedException {
    if (!List.of("sqlite", "memory").contains(store)) {
      throw new IllegalArgumentException("The store is sqlite or memory, not " + store + ".");
    }
    List<Flood> floods =
        names.isEmpty()
            ? Floods.ALL
            : Arrays.stream(names.split(",")).map(FloodBenchmark::named).toList();
    System.out.printf(
        ROW,
        "flood",
        "median ms",
        "slowest ms",
        "overcharge ms",
        "CPU s, 1/10",
        "CPU s, all",
        "well",
        "answers");
    System.out.println("|---|--:|--:|--:|--:|--:|---|---|");
    boolean passed = true;
    for (Flood flood : floods) {
      passed &= measure(flood);
    }
    return passed;
  }

  private static Flood named(String name) {
    List<String> names = Floods.ALL.stream().map(Flood::name).toList();
    if (!names.contains(name)) {
      throw new IllegalArgumentException("No flood is named " + name + ". Choose from " + names);
    }
    return Floods.ALL.get(names.indexOf(name));
  }

  /** Prints the flood's row, and says whether it passed. */
  private boolean measure(Flood flood) throws InterruptedException {
    try {
      Trial tenth = trial(flood, flood.size() / 10, /* checked= */ tenthOnly);
      Trial shown = tenthOnly ? tenth : trial(flood, flood.size(), /* checked= */ true);
      OrdinaryGame.Delays delays = shown.delays();
      System.out.printf(
          ROW,
          flood.name(),
          format("%.1f", delays.medianMillis()),
          format("%.1f", delays.slowestMillis()),
          format("%.1f", delays.overchargeMillis()),
          format("%.2f", tenth.cpuSeconds()),
          tenthOnly ? "" : format("%.2f", shown.cpuSeconds()),
          shown.faults().isEmpty() ? "yes" : "NO: " + String.join(", ", shown.faults()),
          shown.answers());
      return delays.slowestMillis() < SLOW_MILLIS && shown.faults().isEmpty();
    } catch (IOException e) {
      System.out.printf(ROW, flood.name(), "", "", "", "", "", "NO: set-up failed", e.getMessage());
      return false;
    }
  }

  private Trial trial(Flood flood, int size, boolean checked)
      throws IOException, InterruptedException {
    try (ServerProcess server = new ServerProcess(launcher, store.equals("memory"))) {
      return Trial.run(server, flood.plan(), size, checked);
    }
  }

  private static String format(String pattern, double value) {
    return String.format(Locale.ROOT, pattern, value);
  }
}
