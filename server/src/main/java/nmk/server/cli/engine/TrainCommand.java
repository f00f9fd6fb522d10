package nmk.server.cli.engine;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import nmk.client.Failure;
import nmk.protocol.files.BadFileException;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Size;
import nmk.server.ai.nmk.eval.Weights;
import nmk.server.ai.nmk.eval.WeightsFile;
import nmk.server.ai.nmk.train.SelfPlaySettings;
import nmk.server.ai.nmk.train.Training;
import nmk.server.cli.options.OptionChecks;
import nmk.server.cli.options.RulesOption;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "train", description = "Learns the engine's weights from its games against itself.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class TrainCommand implements Callable<Integer> {
  private static final int PASSES_FROM_NOTHING = 4;
  private static final int MOST_PASSES = 1000;
  private static final float MOST_RATE = 0.1f;

  @Spec private CommandSpec spec;

  @Parameters(
      index = "0",
      paramLabel = "GAMES",
      description = "Where the games are kept. Those already there are learned from too.")
  private Path gameFile;

  @Parameters(
      index = "1",
      paramLabel = "WEIGHTS",
      description =
          "Where the weights are written after each round. It goes on from those already there.")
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
      names = "--board",
      paramLabel = "N-M-K",
      description =
          "Where the new games are played (default: 15-15-5). Repeat it for several boards, which take turns.")
  private List<Size> boards = List.of(Size.GOMOKU);

  @Mixin private final RulesOption rules = new RulesOption();

  @Option(
      names = "--weights",
      paramLabel = "FILE",
      description =
          "Play the new games with these, and not with the weights that are being learned.")
  private @Nullable Path teacherFile;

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
  private double passes = 2;

  @Option(
      names = "--first-passes",
      paramLabel = "N",
      description = "Passes before the first round (default: none, or 4 if there are no weights).")
  private @Nullable Double firstPasses;

  @Option(
      names = "--rate",
      paramLabel = "N",
      description =
          "How large the steps of learning are (default: ${DEFAULT-VALUE}). Use 0.001 to refine"
              + " weights without the games that they were learned from.")
  private float rate = 0.004f;

  @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
  private int threads = Runtime.getRuntime().availableProcessors();

  @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private long seed = 1;

  @Override
  public Integer call() throws Failure, BadFileException {
    for (Size board : boards) {
      rules.on(board);
    }
    if (rules.rules().hasSwap2()) {
      throw new Failure(Failure.WRONG_CALL, "train makes its own openings. Leave out swap2.");
    }
    OptionChecks.within("--rounds", rounds, 0, Integer.MAX_VALUE);
    OptionChecks.within("--games", games, 1, 1_000_000);
    OptionChecks.within("--nodes", nodes, 1, Integer.MAX_VALUE);
    OptionChecks.within("--window", window, 1000, 1_000_000_000);
    checkPasses("--passes", passes);
    checkPasses("--first-passes", requireNonNullElse(firstPasses, 0.0));
    if (!(rate > 0 && rate <= MOST_RATE)) {
      throw new Failure(
          Failure.WRONG_CALL, "--rate must be above 0, and at most " + MOST_RATE + ".");
    }
    OptionChecks.within("--threads", threads, 1, Integer.MAX_VALUE);
    for (Size board : boards) {
      if (!SelfPlaySettings.suits(board)) {
        throw new Failure(
            Failure.WRONG_CALL,
            "--board must have sides of 6 to 30, and a K of 4 to 6, unlike " + board + ".");
      }
    }
    Weights teacher = teacherFile == null ? null : WeightsFile.read(teacherFile);
    PrintWriter out = spec.commandLine().getOut();
    try (Training training = new Training(gameFile, weightFile, window, seed)) {
      if (teacherFile != null
          && Files.exists(weightFile)
          && Files.isSameFile(teacherFile, weightFile)) {
        throw new Failure(
            Failure.WRONG_CALL,
            "The new weights would replace those of --weights. Give them another name.");
      }
      long damaged = training.readGames();
      if (damaged > 0) {
        spec.commandLine()
            .getErr()
            .println(
                "Passed over " + damaged + " bytes of games that are damaged or half written.");
      }
      if (rounds == 0 && !training.hasGames()) {
        throw new Failure(
            Failure.WRONG_CALL,
            "There are no games in "
                + Printable.of(gameFile.toString())
                + ", and with --rounds 0 none are played.");
      }
      double catchUp = training.startsFromNothing() ? PASSES_FROM_NOTHING : 0;
      out.println("start: " + training.fit(requireNonNullElse(firstPasses, catchUp), rate));
      for (int round = 1; round <= rounds; round++) {
        Weights player = teacher == null ? training.weights() : teacher;
        training.play(games, new SelfPlaySettings(boards, rules.rules(), player, nodes), threads);
        out.println("round " + round + ": " + training.fit(passes, rate));
      }
    } catch (IOException e) {
      throw new Failure(
          Failure.WRONG_CALL,
          "The games or the weights cannot be read or written: " + Printable.of(e.toString()));
    }
    return 0;
  }

  private static void checkPasses(String option, double passes) throws Failure {
    if (!(passes >= 0 && passes <= MOST_PASSES)) {
      throw new Failure(Failure.WRONG_CALL, option + " must be from 0 to " + MOST_PASSES + ".");
    }
  }
}
