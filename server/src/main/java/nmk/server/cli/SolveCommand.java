package nmk.server.cli;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import nmk.client.Failure;
import nmk.protocol.message.Size;
import nmk.server.ai.proof.Solver;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Proves the value of a game. */
@Command(name = "solve", description = "Prove who wins on a small board under perfect play.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class SolveCommand implements Callable<Integer> {
  private static final long POSITIONS_BETWEEN_REPORTS = 500_000;

  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "N-M-K",
      description = "Rows, columns and how many in a row win, such as 6-5-4. At most 64 cells.")
  private Size size;

  @Option(names = "--exact", description = "Only exactly K win. K must be the longer side.")
  private boolean exact;

  private long reported;

  @Override
  public Integer call() throws Failure {
    Optional<String> refusal = Solver.refusal(size, exact);
    if (refusal.isPresent()) {
      throw new Failure(Failure.WRONG_CALL, refusal.get());
    }
    PrintWriter err = spec.commandLine().getErr();
    Solver.Proof proof = Solver.solve(size, this::report);
    err.println(progress(proof.positions()));
    err.flush();
    PrintWriter out = spec.commandLine().getOut();
    out.println(proof.firstPlayerWins() ? "first player wins" : "draw");
    out.flush();
    return 0;
  }

  private void report(long positions) {
    if (positions - reported >= POSITIONS_BETWEEN_REPORTS) {
      reported = positions;
      PrintWriter err = spec.commandLine().getErr();
      // A terminal gets one line, written over; a log gets one line after another.
      err.print(progress(positions) + (System.console() == null ? System.lineSeparator() : "\r"));
      err.flush();
    }
  }

  private String progress(long positions) {
    return String.format(Locale.ROOT, "%s: positions searched: %,d", size, positions);
  }
}
