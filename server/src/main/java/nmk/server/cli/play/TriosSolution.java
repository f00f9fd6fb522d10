package nmk.server.cli.play;

import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nmk.client.Failure;
import nmk.protocol.message.Player;
import nmk.protocol.message.Seats;
import nmk.protocol.text.CardTable;
import nmk.protocol.text.Notation;
import nmk.protocol.text.Style;
import nmk.server.ai.trios.TriosSolver;
import nmk.server.game.trios.TriosGame;

/** Prints a position of Three Trios, and what each move in it is worth. */
final class TriosSolution {
  /** Past this many empty cells, a proof may take longer than anyone will wait. */
  private static final int QUICKLY_SOLVED = 9;

  private TriosSolution() {}

  static void print(TriosGame game, PrintWriter out, PrintWriter err) throws Failure {
    Optional<String> refusal = TriosSolver.refusal(game);
    if (refusal.isPresent()) {
      throw new Failure(Failure.WRONG_CALL, refusal.get());
    }
    List<Player> players =
        Stream.of(1, 2)
            .map(seat -> new Player(seat, Seats.name(seat), game.symbol(seat), true))
            .toList();
    new CardTable(game.view(), Style.PIPED, null).draw(players).forEach(out::println);
    int emptyCells = game.position().emptyCount();
    if (emptyCells > QUICKLY_SOLVED) {
      err.println("With " + emptyCells + " empty cells this may take very long. Ctrl-C stops it.");
    }
    out.println("Each move, and by how many cards its player ends ahead under perfect play:");
    TriosSolver.margins(game).map(TriosSolution::spell).forEach(out::println);
  }

  private static String spell(TriosSolver.Verdict verdict) {
    return Notation.spell(verdict.play())
        + " : "
        + (verdict.margin() > 0 ? "+" : "")
        + verdict.margin();
  }
}
