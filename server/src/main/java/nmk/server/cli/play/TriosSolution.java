package nmk.server.cli.play;

import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nmk.client.Failure;
import nmk.protocol.board.CardTable;
import nmk.protocol.board.Focus;
import nmk.protocol.board.Notation;
import nmk.protocol.board.Style;
import nmk.protocol.message.Player;
import nmk.protocol.message.Seats;
import nmk.server.ai.Effort;
import nmk.server.ai.trios.TriosOpponent;
import nmk.server.ai.trios.TriosSolver;
import nmk.server.game.trios.TriosGame;

/** Prints a position of Three Trios, and what each move in it is worth. */
public final class TriosSolution {
  /** Past this many empty cells, a proof may take longer than anyone will wait. */
  private static final int QUICKLY_SOLVED = 9;

  private TriosSolution() {}

  static void print(TriosGame game, Notation notation, PrintWriter out, PrintWriter err)
      throws Failure {
    Optional<String> refusal = TriosSolver.refusal(game);
    if (refusal.isPresent()) {
      throw new Failure(Failure.WRONG_CALL, refusal.get());
    }
    printTable(game, out);
    int emptyCells = game.position().emptyCount();
    if (emptyCells > QUICKLY_SOLVED) {
      err.println("With " + emptyCells + " empty cells this may take very long. Ctrl-C stops it.");
    }
    printMargins(game, notation, out);
  }

  /** Solves the position if that is quick, and otherwise gives the computer's move. */
  public static void analyze(TriosGame game, Effort effort, Notation notation, PrintWriter out) {
    printTable(game, out);
    if (game.position().emptyCount() > QUICKLY_SOLVED) {
      out.println("best move : " + notation.spell(new TriosOpponent().choose(game, effort)));
    } else if (game.result() == null) {
      printMargins(game, notation, out);
    }
  }

  private static void printTable(TriosGame game, PrintWriter out) {
    List<Player> players =
        Stream.of(1, 2)
            .map(seat -> new Player(seat, Seats.name(seat), game.symbol(seat), true))
            .toList();
    CardTable table = new CardTable(game.view(), players, Style.PIPED, null);
    table.draw(Focus.LAST_MOVE).lines().forEach(out::println);
    out.println(table.score());
  }

  private static void printMargins(TriosGame game, Notation notation, PrintWriter out) {
    out.println("Each move, and by how many cards its player ends ahead under perfect play:");
    TriosSolver.margins(game).map(verdict -> spell(verdict, notation)).forEach(out::println);
  }

  private static String spell(TriosSolver.Verdict verdict, Notation notation) {
    return notation.spell(verdict.play())
        + " : "
        + (verdict.margin() > 0 ? "+" : "")
        + verdict.margin();
  }
}
