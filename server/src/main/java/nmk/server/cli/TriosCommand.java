package nmk.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.PrintWriter;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import nmk.client.Failure;
import nmk.protocol.message.Layouts;
import nmk.protocol.message.Play;
import nmk.protocol.message.Player;
import nmk.protocol.message.Request;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Setup;
import nmk.protocol.text.CardTable;
import nmk.protocol.text.Notation;
import nmk.protocol.text.Style;
import nmk.server.ai.trios.TriosSolver;
import nmk.server.game.trios.TriosGame;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "trios", description = "The card game Three Trios, against the computer.")
final class TriosCommand extends LocalGame {
  /** Past this many empty cells, a proof may take longer than anyone will wait. */
  private static final int QUICKLY_SOLVED = 9;

  @Parameters(
      arity = "0..1",
      paramLabel = "2p|solve",
      description = "Two players at one keyboard; or the exact final margin of each first move.")
  private String mode = "";

  @Override
  Settings.Against opponent() {
    return mode.equals("2p") ? Settings.Against.SELF : Settings.Against.COMPUTER;
  }

  @Override
  String usualGame() {
    return "trios";
  }

  @Override
  public Integer call() throws Exception {
    if (mode.isEmpty() || mode.equals("2p")) {
      return super.call();
    }
    Request.Create create = create();
    if (!mode.equals("solve") || !(create.setup() instanceof Setup.Trios setup)) {
      throw new Failure(
          Failure.WRONG_CALL, "Type trios, trios 2p or trios solve, with a game of Three Trios.");
    }
    Long seed = create.settings().seed();
    TriosGame position = new TriosGame(setup, 1, seed == null ? new Random().nextLong() : seed);
    requireNonNullElse(create.moves(), List.<Play>of()).forEach(position::play);
    solve(position, Layouts.cardCells(setup.grid()) - position.ply());
    return 0;
  }

  private static void solve(TriosGame position, int emptyCells) throws Failure {
    if (emptyCells > TriosSolver.MAX_EMPTY_CELLS) {
      throw new Failure(
          Failure.WRONG_CALL,
          "At most "
              + TriosSolver.MAX_EMPTY_CELLS
              + " empty cells can be solved, and this grid has "
              + emptyCells
              + ".");
    }
    PrintWriter out = new PrintWriter(System.out, true, UTF_8);
    List<Player> players =
        Stream.of(1, 2)
            .map(seat -> new Player(seat, Seats.name(seat), position.symbol(seat), true))
            .toList();
    new CardTable(position.view(), Style.PIPED, null).draw(players).forEach(out::println);
    if (emptyCells > QUICKLY_SOLVED) {
      System.err.println(
          "With " + emptyCells + " empty cells this may take very long. Ctrl-C stops it.");
    }
    out.println("Each move, and by how many cards its player ends ahead under perfect play:");
    TriosSolver.margins(
        position,
        verdict ->
            out.println(
                Notation.spell(verdict.play())
                    + " : "
                    + (verdict.margin() > 0 ? "+" : "")
                    + verdict.margin()));
  }
}
