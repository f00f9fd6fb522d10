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
import nmk.server.ai.trios.TriosSolver;
import nmk.server.game.trios.TriosGame;

/** Prints a position of Three Trios, and what each move in it is worth. */
final class TriosSolution {
  /** Past this many empty cells, a proof may take longer than anyone will wait. */
  private static final int QUICKLY_SOLVED = 9;

  private TriosSolution() {}

  static void print(TriosGame game, Notation notation, PrintWriter out, PrintWriter err)
      throws Failure {
    Optional<String> refusal = TriosSolver.refusal(game);
    if (refusal.isPresent()) {
      throw new Failure(Failure.WRONG_CALL, refusal.get());
    }
    List<Player> players =
        Stream.of(1, 2)
            .map(seat -> new Player(seat, Seats.name(seat), game.symbol(seat), true))
            .toList();
    CardTable table = new CardTable(game.view(), players, Style.PIPED, null);
    table.draw(Focus.LAST_MOVE).lines().forEach(out::println);
    out.println(table.score());
    int emptyCells = game.position().emptyCount();
    if (emptyCells > QUICKLY_SOLVED) {
      err.println("With " + emptyCells + " empty cells this may take very long. Ctrl-C stops it.");
    }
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
