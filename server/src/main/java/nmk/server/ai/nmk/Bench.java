package nmk.server.ai.nmk;

import java.util.List;
import nmk.protocol.board.Notation;
import nmk.protocol.files.Sizes;
import nmk.server.ai.Budget;
import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.eval.Score;
import nmk.server.ai.nmk.eval.Weights;
import nmk.server.ai.nmk.search.IterativeDeepening;
import nmk.server.ai.nmk.search.Perception;
import nmk.server.ai.nmk.search.TranspositionTable;
import nmk.server.game.nmk.Position;

/** Searches fixed positions to a fixed depth. The number of nodes is the search's signature. */
public final class Bench {
  public static final int DEPTH = 13;

  /** A board, and then the moves made on it. */
  private static final List<String> POSITIONS =
      List.of(
          "15-15-5 H8 H7 J6",
          "15-15-5 H8 I9 G10 F9 K7",
          "15-15-5 C3 D4 E3 D2",
          "15-15-5 M5 L7 J5 K6 K9 I6",
          "15-15-5 B8 D8 C10 E7 F10",
          "20-20-5 K10 L11 M9 K12",
          "9-9-5 E5 D4 E3",
          "6-7-4 A1 D3",
          "19-19-6 J10 K11 K9 I11 L11",
          "30-30-5 A1 O15 P16 N17");

  private Bench() {}

  public static long nodes(int depth, Weights weights) {
    long nodes = 0;
    for (String text : POSITIONS) {
      List<String> words = List.of(text.split(" ", -1));
      Position position = Position.empty(Sizes.parse(words.getFirst()));
      words.stream().skip(1).forEach(move -> position.play(Notation.parse(move).orElseThrow()));
      Budget budget = Budget.unlimited();
      new IterativeDeepening(
              new Board(position, Score.MAX_PLY),
              Perception.clear(weights),
              new TranspositionTable(1 << 18),
              budget,
              List.of())
          .deepen(1, depth);
      nodes += budget.nodes();
    }
    return nodes;
  }
}
