package nmk.server.cli.engine;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import nmk.client.Failure;
import nmk.protocol.files.BadFileException;
import nmk.protocol.message.Printable;
import nmk.server.ai.nmk.train.Training;
import nmk.server.cli.options.OptionChecks;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "train", description = "Learns the engine's weights from its games against itself.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class TrainCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      index = "0",
      paramLabel = "GAMES",
      description = "Where the games are kept. Those already there are learned from first.")
  private Path gameFile;

  @Parameters(
      index = "1",
      paramLabel = "WEIGHTS",
      description = "Where the weights are written after each round.")
  private Path weightFile;

  @Option(names = "--rounds", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private int rounds = 10;

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "New games in a round (default: ${DEFAULT-VALUE}).")
  private int games = 3000;

  @Option(
      names = "--nodes",
      paramLabel = "N",
      description = "The budget of a move (default: ${DEFAULT-VALUE}).")
  private int nodes = 2500;

  @Option(
      names = "--window",
      paramLabel = "N",
      description =
          "How many of the newest positions are learned from (default: ${DEFAULT-VALUE}).")
  private int window = 1_000_000;

  @Option(
      names = "--passes",
      paramLabel = "N",
      description = "Passes over them in a round (default: ${DEFAULT-VALUE}).")
  private int passes = 12;

  @Option(
      names = "--first-passes",
      paramLabel = "N",
      description = "Passes over the games already there (default: ${DEFAULT-VALUE}).")
  private int firstPasses = 25;

  @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
  private int threads = Runtime.getRuntime().availableProcessors();

  @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private long seed = 1;

  @Override
  public Integer call() throws Failure, BadFileException {
    OptionChecks.within("--rounds", rounds, 0, Integer.MAX_VALUE);
    OptionChecks.within("--games", games, 1, 1_000_000);
    OptionChecks.within("--nodes", nodes, 1, Integer.MAX_VALUE);
    OptionChecks.within("--window", window, 1000, 1_000_000_000);
    OptionChecks.within("--passes", passes, 0, Integer.MAX_VALUE);
    OptionChecks.within("--first-passes", firstPasses, 0, Integer.MAX_VALUE);
    OptionChecks.within("--threads", threads, 1, Integer.MAX_VALUE);
    PrintWriter out = spec.commandLine().getOut();
    try {
      Training training = new Training(gameFile, weightFile, window, seed);
      out.println("start: " + training.fit(firstPasses));
      for (int round = 1; round <= rounds; round++) {
        training.play(games, nodes, Math.min(threads, games));
        out.println("round " + round + ": " + training.fit(passes));
      }
    } catch (IOException e) {
      throw new Failure(
          Failure.WRONG_CALL,
          "The games or the weights cannot be read or written: " + Printable.of(e.toString()));
    }
    return 0;
  }
}
