package nmk.server.game.trios;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import nmk.protocol.message.Card;
import nmk.protocol.message.CardPlay;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Variant;
import nmk.protocol.message.View;

/** Games for tests. */
public final class Deals {
  private Deals() {}

  /** A square grid, less a corner if its side is even. */
  public static List<String> square(int side) {
    List<String> grid = new ArrayList<>(Collections.nCopies(side, "C".repeat(side)));
    grid.set(0, (side % 2 == 0 ? "X" : "C") + "C".repeat(side - 1));
    return grid;
  }

  public static TriosGame stock(int side, long deal) {
    return new TriosGame(new Setup.Trios(square(side), null, List.of(), true), 1, deal);
  }

  /** Random cards, rules and starter, after so many random moves. */
  public static TriosGame random(int side, int moves, Random random) {
    List<Card> cards = new ArrayList<>();
    for (int i = 0; i <= side * side; i++) {
      int[] values = random.ints(4, 1, 11).toArray();
      cards.add(new Card("c" + i, values[0], values[1], values[2], values[3]));
    }
    List<Variant> rules =
        Stream.of(Variant.values())
            .filter(Variant::isForTrios)
            .filter(rule -> random.nextBoolean())
            .toList();
    TriosGame game =
        new TriosGame(new Setup.Trios(square(side), cards, rules, false), 1 + random.nextInt(2), 0);
    while (game.ply() < moves) {
      game.play(anyMove(game, random));
    }
    return game;
  }

  public static CardPlay anyMove(TriosGame game, Random random) {
    List<CardPlay> moves = moves(game);
    return moves.get(random.nextInt(moves.size()));
  }

  /** In the order of the hand, and then in reading order. */
  public static List<CardPlay> moves(TriosGame game) {
    View.Trios view = game.view();
    List<CardPlay> moves = new ArrayList<>();
    for (Card card : view.hands().get(game.turn() - 1)) {
      for (int row = 0; row < view.rows(); row++) {
        for (int col = 0; col < view.cols(); col++) {
          if (view.board().get(row).charAt(col) == '.') {
            moves.add(new CardPlay(card.name(), row, col));
          }
        }
      }
    }
    return moves;
  }

  public static int margin(TriosGame game, int seat) {
    List<Integer> score = game.view().score();
    return score.get(seat - 1) - score.get(2 - seat);
  }
}
