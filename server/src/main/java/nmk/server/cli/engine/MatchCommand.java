package nmk.server.cli.engine;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import nmk.client.Failure;
import nmk.protocol.files.BadFileException;
import nmk.protocol.files.TextFile;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Levels;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import nmk.server.ai.arena.CannotStartException;
import nmk.server.ai.arena.FairOpenings;
import nmk.server.ai.arena.LevelPlayer;
import nmk.server.ai.arena.Match;
import nmk.server.ai.arena.Openings;
import nmk.server.ai.arena.OpeningsFile;
import nmk.server.ai.arena.Played;
import nmk.server.ai.arena.Side;
import nmk.server.ai.arena.Sprt;
import nmk.server.ai.arena.Standings;
import nmk.server.ai.gomocup.Player;
import nmk.server.ai.gomocup.Program;
import nmk.server.ai.nmk.eval.Weights;
import nmk.server.cli.options.OptionChecks;
import nmk.server.cli.options.RulesOption;
import nmk.server.cli.process.StopSignal;
import nmk.server.game.nmk.Position;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Measures one engine against another. */
@Command(
    name = "match",
    description = "Plays two levels or Gomocup engines against each other.",
    footer = "%nExample: nmk match 5 ./pbrain-rival --games 200 --think 200,150")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class MatchCommand implements Callable<Integer> {
  private static final int USUAL_GAMES = 100;
  private static final int MAX_GAMES = 100_000;
  private static final int MAX_CONCURRENCY = 64;

  /** What a shell reports for Ctrl-C, so that a script does not take the match for a whole one. */
  private static final int INTERRUPTED = 130;

  @Spec private CommandSpec spec;

  @Parameters(
      index = "0",
      paramLabel = "A",
      description = "A level from 1 to 5, such as 2.5, or the command line of a Gomocup engine.")
  private String a;

  @Parameters(index = "1", paramLabel = "B", description = "Its rival, likewise.")
  private String b;

  @Option(names = "--board", paramLabel = "N-M-K", description = "Default: 15-15-5.")
  private Size board = Size.GOMOKU;

  @Mixin private final RulesOption rules = new RulesOption();

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "Two for each opening (default: 100, or 100000 with --stop-early).")
  private @Nullable Integer games;

  @Option(
      names = "--weights",
      paramLabel = "FILE",
      description = "Weights that train wrote, for level A. Give it again for level B.")
  private List<Path> weightFiles = List.of();

  @Option(
      names = "--think",
      paramLabel = "MS[,MS]",
      description = "The limit for a move, for both sides or for each (default: 100).")
  private String think = "100";

  @Option(
      names = "--grace",
      paramLabel = "MS",
      description = "An engine that is so far past its limit hangs (default: 5000).")
  private int grace = 5000;

  @Option(
      names = "--openings",
      paramLabel = "FILE",
      description =
          "One a line: 7,7 6,8 or h8i7 or the Gomocup's 0,0, 1,-1 (default: random ones).")
  private @Nullable Path openingsFile;

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Saves each game, with its number: game.sgf gives game-001.sgf and so on.")
  private @Nullable Path savePattern;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description =
          "Chooses the openings, and makes levels count nodes, not time, so that games repeat.")
  private @Nullable Long seed;

  @Option(names = "--concurrency", paramLabel = "N", description = "Games at once (default: 1).")
  private int concurrency = 1;

  @Option(
      names = "--sprt",
      paramLabel = "ELO0,ELO1",
      description = "The two leads of A that the test decides between (default: 0,20).")
  private String hypotheses = "0,20";

  @Option(
      names = "--alpha",
      paramLabel = "P",
      description = "The risk of wrongly accepting ELO1 (default: 0.05).")
  private double alpha = 0.05;

  @Option(
      names = "--beta",
      paramLabel = "P",
      description = "The risk of wrongly accepting ELO0 (default: 0.05).")
  private double beta = 0.05;

  @Option(names = "--stop-early", description = "Stop as soon as the test has decided.")
  private boolean stopEarly;

  @Override
  public Integer call() throws Failure, BadFileException, InterruptedException, ExecutionException {
    checkCounts();
    int[] elos = twoNumbers("--sprt", hypotheses);
    Standings standings =
        new Standings(OptionChecks.checked(() -> new Sprt(elos[0], elos[1], alpha, beta)));
    int[] limits = twoNumbers("--think", think);
    Supplier<Player> playerA = player(a, limits[0], weightFile(Side.A));
    Supplier<Player> playerB = player(b, limits[1], weightFile(Side.B));
    Rules chosen = rules.on(board);
    Position empty = Position.empty(board, chosen);
    Openings openings = new Openings(openings(empty, chosen.hasSwap2()));
    MatchFiles files = files(chosen);
    CompletableFuture<Void> stop = new CompletableFuture<>();
    Runnable restoreSignals = StopSignal.divertTo(stop);
    try {
      new Match(empty, chosen.hasSwap2(), openings, playerA, playerB)
          .play(games() / 2, concurrency, stop, pair -> goesOnAfter(pair, standings, files));
      report(standings, chosen, limits, openings, stop.isDone());
    } catch (CannotStartException e) {
      if (standings.games() > 0) {
        report(standings, chosen, limits, openings, /* stopped= */ true);
      }
      throw new Failure(
          e.getMessage() + " Check its command line, and that it plays " + board + ".");
    } catch (BadFileException notSaved) {
      report(standings, chosen, limits, openings, /* stopped= */ true);
      throw notSaved;
    } finally {
      restoreSignals.run();
    }
    return stop.isDone() ? INTERRUPTED : 0;
  }

  private @Nullable MatchFiles files(Rules chosen) throws BadFileException {
    if (savePattern == null) {
      return null;
    }
    List<String> names = List.of("A (" + name(a) + ")", "B (" + name(b) + ")");
    MatchFiles files =
        new MatchFiles(savePattern, new Setup.Nmk(board, chosen.withoutSwap2()), names, games());
    files.check();
    return files;
  }

  /** Under swap2 the engines make their own, unless there is a file. */
  private Iterator<List<Cell>> openings(Position empty, boolean swap2) throws BadFileException {
    if (openingsFile != null) {
      return OpeningsFile.parse(TextFile.read(openingsFile), empty, swap2).iterator();
    }
    return swap2
        ? Collections.emptyIterator()
        : FairOpenings.generate(empty, Objects.requireNonNullElse(seed, 0L)).iterator();
  }

  private void report(
      Standings standings, Rules chosen, int[] limits, Openings openings, boolean stopped) {
    if (stopped) {
      // Or the report would begin after the terminal's ^C.
      spec.commandLine().getErr().println();
    }
    PrintWriter out = spec.commandLine().getOut();
    out.println("A : " + describe(a, limits[0], weightFile(Side.A)));
    out.println("B : " + describe(b, limits[1], weightFile(Side.B)));
    out.println("board : " + board + chosen.suffix().replace(" ", ", "));
    boolean ownOpenings = chosen.hasSwap2() && openingsFile == null;
    out.println(
        "openings : "
            + (ownOpenings ? "the engines' own" : openings.usedBy(standings.games() / 2)));
    standings.report().forEach(out::println);
    if (chosen.hasSwap2() && standings.games() > 0) {
      out.println(standings.starters());
    }
    if (stopped) {
      out.println("stopped : after " + standings.games() + " of " + games() + " games");
    }
    out.flush();
  }

  private int games() {
    return Objects.requireNonNullElse(games, stopEarly ? MAX_GAMES : USUAL_GAMES);
  }

  private @Nullable Path weightFile(Side side) {
    int index = side == Side.A ? 0 : 1;
    return index < weightFiles.size() ? weightFiles.get(index) : null;
  }

  private void checkCounts() throws Failure {
    if (weightFiles.size() > 2) {
      throw new Failure(Failure.WRONG_CALL, "Give --weights at most twice: for A, and for B.");
    }
    OptionChecks.within("--concurrency", concurrency, 1, MAX_CONCURRENCY);
    OptionChecks.within("--grace", grace, 0, Integer.MAX_VALUE);
    if (OptionChecks.within("--games", games(), 2, MAX_GAMES) % 2 != 0) {
      throw new Failure(
          Failure.WRONG_CALL, "--games must be even: each opening is played from both sides.");
    }
  }

  private boolean goesOnAfter(List<Played> pair, Standings standings, @Nullable MatchFiles files)
      throws BadFileException {
    PrintWriter err = spec.commandLine().getErr();
    standings.add(pair).forEach(err::println);
    err.println(standings.progress(games()));
    if (files != null) {
      for (Played game : pair) {
        files.save(game);
      }
    }
    return !(stopEarly && standings.isDecided());
  }

  private Supplier<Player> player(String engine, int millis, @Nullable Path weightFile)
      throws Failure, BadFileException {
    OptionChecks.within("--think", millis, 1, Integer.MAX_VALUE);
    if (isLevel(engine)) {
      double level = level(engine);
      Weights weights = WeightsOption.readOrShipped(weightFile);
      return () -> new LevelPlayer(level, weights, millis, seed);
    }
    if (weightFile != null) {
      throw new Failure(
          Failure.WRONG_CALL,
          "--weights is for a level, and " + Printable.quote(engine) + " is a command line.");
    }
    if (engine.isBlank()) {
      throw new Failure(Failure.WRONG_CALL, "Each side must be a level or a command line.");
    }
    if (board.k() != Program.K) {
      throw new Failure(
          Failure.WRONG_CALL,
          "Gomocup engines play only " + Program.K + " in a row. On " + board + ", match levels.");
    }
    return () -> new Program(engine, millis, Duration.ofMillis(grace));
  }

  private static boolean isLevel(String engine) {
    return engine.matches("\\d+([.,]\\d+)?");
  }

  private static double level(String text) throws Failure {
    try {
      return Levels.parse(text);
    } catch (IllegalArgumentException e) {
      throw new Failure(Failure.WRONG_CALL, "A " + e.getMessage() + ".");
    }
  }

  private static String describe(String engine, int millis, @Nullable Path weightFile) {
    String weights = weightFile == null ? "" : " with " + weightFile;
    return name(engine) + Printable.of(weights) + ", limit " + millis + " ms";
  }

  private static String name(String engine) {
    return (isLevel(engine) ? "level " : "") + Printable.of(engine);
  }

  /** One number stands for both. */
  private static int[] twoNumbers(String option, String text) throws Failure {
    if (!text.matches("[-+]?\\d{1,9}(,[-+]?\\d{1,9})?")) {
      throw new Failure(
          Failure.WRONG_CALL,
          option + " takes whole numbers, as in 50,100, not " + Printable.quote(text) + ".");
    }
    String[] parts = text.split(",", -1);
    return new int[] {Integer.parseInt(parts[0]), Integer.parseInt(parts[parts.length - 1])};
  }
}
