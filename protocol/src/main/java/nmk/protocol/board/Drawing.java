package nmk.protocol.board;

import java.util.List;
import java.util.OptionalInt;

/**
 * A position as lines of text, which may hold colour codes.
 *
 * @param width the columns that the lines take at most
 * @param hands where the cards of each seat lie, in reading order. Empty in a game without cards.
 * @param hidden how many cells and cards there was no room for
 * @param squeeze 0 for the roomiest way to draw this game, and more for each tighter one
 */
public record Drawing(
    List<String> lines, int width, CellMap cells, List<CellMap> hands, int hidden, int squeeze) {

  /** The place in that seat's hand, from 0, that is drawn at this spot. It may hold no card. */
  public OptionalInt cardAt(int seat, int x, int y) {
    CellMap hand = hands.get(seat - 1);
    return hand.at(x, y).stream()
        .mapToInt(place -> place.row() * hand.cols().size() + place.col())
        .findFirst();
  }
}
