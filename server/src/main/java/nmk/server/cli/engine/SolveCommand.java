package nmk.server.cli.engine;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import nmk.client.Failure;
import nmk.protocol.message.Size;
import nmk.server.ai.proof.Solver;
import nmk.server.cli.options.RulesOption;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Proves the value of a game. */
@Command(name = "solve", description = "Proves who wins on a small board under perfect play.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class SolveCommand implements Callable<Integer> {
  private static final long POSITIONS_BETWEEN_REPORTS = 1_000_000;

  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "N-M-K",
      description = "Rows, columns and how many in a row win, such as 6-5-4. At most 64 cells.")
  private Size size;

  @Mixin private final RulesOption rules = new RulesOption();

  private long reported;

  @Override
  public Integer call() throws Failure {
    Optional<String> refusal = Solver.refusal(size, rules.on(size));
    if (refusal.isPresent()) {
      throw new Failure(Failure.WRONG_CALL, refusal.get());
    }
    Solver.Proof proof = Solver.solve(size, this::reportIfDue);
    report(proof.positions());
    PrintWriter out = spec.commandLine().getOut();
    out.println(proof.firstPlayerWins() ? "first player wins" : "draw");
    out.flush();
    return 0;
  }

  private void reportIfDue(long positions) {
    if (positions - reported >= POSITIONS_BETWEEN_REPORTS) {
      report(positions);
    }
  }

  private void report(long positions) {
    reported = positions;
    PrintWriter err = spec.commandLine().getErr();
    err.printf(Locale.ROOT, "%s: positions searched: %,d%n", size, positions).flush();
  }
}
