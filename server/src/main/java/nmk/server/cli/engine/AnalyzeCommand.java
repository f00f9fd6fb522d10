package nmk.server.cli.engine;

import static java.util.Objects.requireNonNullElse;

import java.io.InputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import nmk.client.Failure;
import nmk.client.SavedNotation;
import nmk.client.screen.Screen;
import nmk.protocol.board.Focus;
import nmk.protocol.board.Grid;
import nmk.protocol.board.Notation;
import nmk.protocol.board.Style;
import nmk.protocol.files.BadFileException;
import nmk.protocol.files.MatrixFile;
import nmk.protocol.files.SavedGame;
import nmk.protocol.files.TextFile;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import nmk.server.ai.Effort;
import nmk.server.ai.coach.Explanation;
import nmk.server.ai.nmk.Analysis;
import nmk.server.ai.nmk.NmkOpponent;
import nmk.server.ai.nmk.Variation;
import nmk.server.ai.nmk.eval.Weights;
import nmk.server.cli.options.LevelConverter;
import nmk.server.cli.options.OptionChecks;
import nmk.server.cli.play.TriosSolution;
import nmk.server.cli.replay.GameFileOptions;
import nmk.server.game.Game;
import nmk.server.game.nmk.Mark;
import nmk.server.game.nmk.NmkGame;
import nmk.server.game.nmk.Position;
import nmk.server.game.nmk.Swap2;
import nmk.server.game.trios.TriosGame;
import nmk.server.saved.CheckedGame;
import nmk.server.saved.Suffixed;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Judges a position that is given as a matrix, or by a saved game. */
@Command(
    name = "analyze",
    description = "Prints a position's status, best move and expected line.",
    footer = "%nThe status is 1 or 2 for the player with a line, 0 for a full board, otherwise -1.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class AnalyzeCommand implements Callable<Integer> {
  /** On larger boards there is no customary K, so a guess would give a wrong status. */
  private static final int LARGEST_DEFAULT_K = 5;

  private static final int MOST_LINES = 20;

  private final InputStream standardInput;

  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "FILE[:PLY]",
      description = {
        "A saved game, at its end or after PLY moves.",
        "Or 0 (empty), 1 (X) and 2 (O), as [[2,2,0],[2,1,0],[2,1,1]] or as rows of digits.",
        "- is standard input."
      })
  private String argument;

  @Option(
      names = "-k",
      paramLabel = "K",
      description = "How many in a row win (default: the shorter side, if that is at most 5).")
  private @Nullable Integer k;

  @Option(
      names = "--level",
      paramLabel = "1..5",
      converter = LevelConverter.class,
      description = "How well the move is chosen, in tenths (default: 5).")
  private double level = Settings.MAX_LEVEL;

  @Option(
      names = "--think",
      paramLabel = "MS",
      description = "Time for the move at levels 4 and 5 (default: 1000).")
  private int think = Settings.DEFAULT.think();

  @Option(names = "--seed", paramLabel = "N", description = "Give the same answer every time.")
  private @Nullable Long seed;

  @Option(
      names = "--lines",
      paramLabel = "N",
      description = "Also list the best N moves, each with its winning chance and its line.")
  private @Nullable Integer lines;

  @Mixin private final GameFileOptions fileOptions = new GameFileOptions();

  @Mixin private final WeightsOption weightsOption = new WeightsOption();

  public AnalyzeCommand() {
    this(System.in);
  }

  AnalyzeCommand(InputStream standardInput) {
    this.standardInput = standardInput;
  }

  @Override
  public Integer call() throws BadFileException, Failure {
    OptionChecks.within("--think", think, 1, Integer.MAX_VALUE);
    Effort effort = new Effort(level, think, seed).withUsualShare(Effort.WHOLE_TIME);
    if (lines != null) {
      OptionChecks.within("--lines", lines, 1, MOST_LINES);
      if (level != Settings.MAX_LEVEL) {
        throw new Failure(Failure.WRONG_CALL, "--lines needs level 5. Leave out --level.");
      }
    }
    Weights weights = weightsOption.read();
    Suffixed ply = Suffixed.ply(argument);
    Suffixed source = Suffixed.game(ply.name());
    TextFile file =
        source.name().equals("-")
            ? SavedGame.load("standard input", standardInput)
            : SavedGame.load(source.path());
    if (SavedGame.isIn(file)) {
      CheckedGame saved = fileOptions.parse(file, source.number());
      int end = saved.record().legalMoves();
      analyze(saved.after(ply.plyUpTo(end, end, "be analyzed")), effort, weights);
    } else {
      Position position = matrix(file);
      if (!source.name().equals(argument)) {
        throw file.error("a matrix is one position; leave out the number after its name");
      }
      boolean mayChoose = fileOptions.rules().rules().hasSwap2() && Swap2.mayChooseIn(position);
      analyze(position, mayChoose, effort, weights);
    }
    return 0;
  }

  private void analyze(Game game, Effort effort, Weights weights) throws Failure {
    if (game instanceof NmkGame nmk && (k == null || k == nmk.position().size().k())) {
      Position position = nmk.position();
      // By the end of its ply a choice is already made, but what it should have been is of
      // interest.
      boolean swap2 = nmk.setup() instanceof Setup.Nmk setup && setup.rules().hasSwap2();
      analyze(position, swap2 && Swap2.mayChooseIn(position), effort, weights);
    } else if (game instanceof TriosGame trios && k == null) {
      PrintWriter out = spec.commandLine().getOut();
      TriosSolution.analyze(trios, effort, SavedNotation.current(/* plain= */ false), out);
      out.flush();
    } else {
      throw new Failure(
          Failure.WRONG_CALL,
          "-k is for a matrix. Leave it out, or give a string of moves its board with --board.");
    }
  }

  private void analyze(Position position, boolean mayChoose, Effort effort, Weights weights) {
    PrintWriter out = spec.commandLine().getOut();
    out.println("status : " + status(position));
    out.println("k : " + position.size().k());
    List<Cell> forbidden = requireNonNullElse(position.forbiddenPoints(), List.of());
    Style style = Screen.isTerminal() ? Style.PIPED : Style.PLAIN;
    new Grid(position.rows(), style, null, List.of(), forbidden)
        .draw(Focus.LAST_MOVE)
        .lines()
        .forEach(out::println);
    out.flush();
    if (position.hasOnlyFouls() && status(position) == -1) {
      out.println("X has only fouls left, so the game is a draw.");
      out.flush();
    } else if (status(position) == -1) {
      out.println("to move : " + position.toMove());
      NmkOpponent engine = new NmkOpponent(NmkOpponent.MAX_TABLE_MIB, () -> weights);
      if (mayChoose) {
        out.println("better side : " + engine.swap2(position, effort).side().take());
      }
      printAnalysis(position, effort, engine, out);
      if (position.status() == Position.Status.DEAD) {
        out.println("Nobody can win any more.");
      }
      out.flush();
    }
  }

  private void printAnalysis(
      Position position, Effort effort, NmkOpponent engine, PrintWriter out) {
    List<Variation> best = lines == null ? List.of() : engine.bestLines(position, effort, lines);
    Analysis analysis =
        best.isEmpty() ? engine.analyse(position, effort) : best.getFirst().toAnalysis(0);
    Notation notation = SavedNotation.current(/* plain= */ false);
    out.println("best move : " + notation.spell(analysis.best()));
    out.println("expected line : " + spell(analysis.line(), notation));
    new Explanation(position, analysis)
        .verdict()
        .ifPresent(verdict -> out.println("verdict : " + verdict));
    for (int rank = 1; rank <= best.size(); rank++) {
      Variation each = best.get(rank - 1);
      String outlook =
          new Explanation(position, each.toAnalysis(0))
              .verdict()
              .orElse(Math.round(100 * each.chance()) + "% for " + position.toMove());
      out.println("line " + rank + " : " + outlook + " : " + spell(each.line(), notation));
    }
  }

  private static String spell(List<Cell> line, Notation notation) {
    return line.stream().map(notation::spell).collect(Collectors.joining(", "));
  }

  private static int status(Position position) {
    return switch (position.status()) {
      case WON -> (position.hasLine(Mark.X) ? Mark.X : Mark.O).number();
      case FULL -> 0;
      case OPEN, DEAD -> -1;
    };
  }

  private Position matrix(TextFile file) throws BadFileException, Failure {
    int[][] matrix = MatrixFile.parse(file);
    Size size = size(matrix.length, matrix[0].length);
    Position position = Position.of(size, matrix, fileOptions.rules().on(size));
    if (position.hasLine(Mark.X) && position.hasLine(Mark.O)) {
      throw file.error("both players have a line of " + position.size().k());
    }
    return position;
  }

  private Size size(int rows, int cols) throws Failure {
    if (fileOptions.board() != null) {
      throw new Failure(
          Failure.WRONG_CALL, "A matrix is its own board. Leave out --board, and give K with -k.");
    }
    int usualK = fileOptions.rules().rules().isRenju() ? LARGEST_DEFAULT_K : Math.min(rows, cols);
    if (k == null && usualK > LARGEST_DEFAULT_K) {
      throw new Failure(
          Failure.WRONG_CALL,
          "The board is " + rows + "x" + cols + ". Say how many in a row win, as in: -k 5");
    }
    try {
      return new Size(rows, cols, k == null ? usualK : k);
    } catch (IllegalArgumentException e) {
      throw new Failure(
          Failure.WRONG_CALL, "On a board of " + rows + "x" + cols + ", " + e.getMessage() + ".");
    }
  }
}
