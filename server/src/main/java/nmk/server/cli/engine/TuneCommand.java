package nmk.server.cli.engine;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import nmk.client.Failure;
import nmk.protocol.files.BadFileException;
import nmk.server.ai.nmk.search.Parameter;
import nmk.server.ai.tune.Tuning;
import nmk.server.cli.options.OptionChecks;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "tune", description = "Finds the search's parameters by games against itself.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class TuneCommand implements Callable<Integer> {
  private static final int PAIRS_A_REPORT = 250;

  @Spec private CommandSpec spec;

  @Option(
      names = "--pairs",
      paramLabel = "N",
      description = "Pairs of games to play (default: ${DEFAULT-VALUE}).")
  private int pairs = 5000;

  @Option(
      names = "--nodes",
      paramLabel = "N",
      description = "The budget of a move (default: ${DEFAULT-VALUE}).")
  private int nodes = 15_000;

  @Mixin private final WeightsOption weightsOption = new WeightsOption();

  @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
  private int threads = Runtime.getRuntime().availableProcessors();

  @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private long seed = 1;

  @Override
  public Integer call() throws Failure, BadFileException {
    OptionChecks.within("--pairs", pairs, 1, 10_000_000);
    OptionChecks.within("--nodes", nodes, 100, 1_000_000);
    OptionChecks.within("--threads", threads, 1, Integer.MAX_VALUE);
    Tuning tuning = new Tuning(weightsOption.read(), nodes, pairs, seed);
    PrintWriter out = spec.commandLine().getOut();
    out.println(
        "Playing " + pairs + " pairs of games, with a report every " + PAIRS_A_REPORT + ".");
    while (tuning.played() < pairs) {
      Map<Parameter, Double> values = tuning.play(PAIRS_A_REPORT, threads);
      out.println("after " + tuning.played() + " pairs:");
      values.forEach((parameter, value) ->
          out.println(
              String.format(Locale.ROOT, "  %s(%.3f, %s),", parameter, value, parameter.step)));
    }
    return 0;
  }
}
