package nmk.server.ai.trios;

import nmk.protocol.message.CardPlay;
import nmk.server.game.trios.Position;

/** A card and a cell in one int. Moves sort by card, then by cell. */
final class Move {
  static final int NONE = -1;
  private static final int CELL_BITS = 9;

  private Move() {}

  static int of(int card, int cell) {
    return (card << CELL_BITS) | cell;
  }

  static int card(int move) {
    return move >> CELL_BITS;
  }

  static int cell(int move) {
    return move & ((1 << CELL_BITS) - 1);
  }

  static CardPlay named(int move, Position position) {
    return position.deal().play(card(move), cell(move));
  }

  /** Every legal move, in no particular order. */
  static int[] all(Position position) {
    int cells = position.emptyCount();
    int[] moves = new int[position.handSize() * cells];
    for (int i = 0; i < moves.length; i++) {
      moves[i] = of(position.handCard(i / cells), position.emptyCell(i % cells));
    }
    return moves;
  }
}
