package nmk.protocol.board;

import java.util.List;
import java.util.stream.Stream;
import nmk.protocol.message.Card;

/** A card on three lines, with each value on its own side. */
final class CardFace {
  static final int HEIGHT = 3;

  private CardFace() {}

  static List<String> draw(Card card, String centre, int width) {
    return Stream.of(
            value(card.north()),
            value(card.west()) + centre + value(card.east()),
            value(card.south()))
        .map(text -> centred(text, width))
        .toList();
  }

  static String centred(String text, int width) {
    return Padding.padded(" ".repeat((width - text.length()) / 2) + text, width);
  }

  static String value(int value) {
    return value == Card.ACE ? "A" : String.valueOf(value);
  }
}
