package nmk.server.cli.study;

import static java.util.Objects.requireNonNullElse;

import java.io.PrintWriter;
import java.util.Iterator;
import java.util.concurrent.Callable;
import nmk.client.Failure;
import nmk.protocol.json.Codec;
import nmk.protocol.message.Event;
import nmk.protocol.message.Request;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import nmk.server.cli.options.OptionChecks;
import nmk.server.cli.options.RulesOption;
import nmk.server.cli.serve.Games;
import nmk.server.cli.serve.RoomDefaults;
import nmk.server.study.Tutor;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Sets puzzles, which it finds as they are asked for. */
@Command(name = "puzzle", description = "Sets you positions with a forced win to find.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class PuzzleCommand implements Callable<Integer> {
  private static final int MOST_AT_ONCE = 100_000;

  @Spec private CommandSpec spec;

  @Parameters(
      arity = "0..1",
      paramLabel = "LENGTH",
      description = "How many moves of yours the win takes, from 2 to 10 (default: 3).")
  private int length = Request.Puzzle.USUAL;

  @Option(names = "--board", paramLabel = "N-M-K", description = "Default: 15-15-5.")
  private Size board = Size.GOMOKU;

  @Mixin private final RulesOption rules = new RulesOption();

  @Option(names = "--seed", paramLabel = "N", description = "Gives the same puzzles every time.")
  private @Nullable Long seed;

  @Option(names = "--json", description = "Prints each puzzle as a line of JSON, and ends.")
  private boolean json;

  @Option(names = "--count", paramLabel = "N", description = "With --json, how many (default: 1).")
  private @Nullable Integer count;

  @Mixin private final StudyConsole console = new StudyConsole();

  @Override
  public Integer call() throws Exception {
    Setup setup = new Setup.Nmk(board, rules.on(board));
    Request.Puzzle request =
        OptionChecks.checked("The ", () -> new Request.Puzzle(setup, length, seed));
    if (json) {
      print(request, OptionChecks.within("--count", requireNonNullElse(count, 1), 1, MOST_AT_ONCE));
    } else if (count != null) {
      throw new Failure(Failure.WRONG_CALL, "--count needs --json.");
    } else {
      console.run(dialogue -> dialogue.solve(request));
    }
    return 0;
  }

  private void print(Request.Puzzle request, int wanted) throws Failure {
    PrintWriter out = spec.commandLine().getOut();
    Iterator<Event.Puzzle> puzzles =
        new Tutor(new Games(RoomDefaults.PLAIN)).puzzles(request, () -> false).iterator();
    // Java ignores SIGPIPE, so a reader such as head would not stop it otherwise.
    for (int printed = 0; printed < wanted && !out.checkError(); printed++) {
      if (!puzzles.hasNext()) {
        throw new Failure(Tutor.none(request));
      }
      out.println(Codec.write(puzzles.next()));
    }
  }
}
