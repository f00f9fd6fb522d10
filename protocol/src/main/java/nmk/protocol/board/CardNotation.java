package nmk.protocol.board;

import java.util.List;
import java.util.Optional;
import nmk.protocol.message.Card;
import nmk.protocol.message.CardPlay;
import nmk.protocol.message.Play;

/** A move of Three Trios as it is typed: a card, and then a cell. */
public final class CardNotation {
  private CardNotation() {}

  /** The card is its name or, failing that, its number in the hand. */
  public static Optional<Play> parse(String line, List<Card> hand) {
    String[] parts = line.strip().split("\\s++", 2);
    return parts.length < 2
        ? Optional.empty()
        : Notation.parse(parts[1])
            .map(cell -> new CardPlay(name(parts[0], hand), cell.row(), cell.col()));
  }

  private static String name(String word, List<Card> hand) {
    List<String> names = hand.stream().map(Card::name).toList();
    if (names.contains(word)) {
      return word;
    }
    if (word.matches("[1-9]\\d{0,2}") && Integer.parseInt(word) <= names.size()) {
      return names.get(Integer.parseInt(word) - 1);
    }
    List<String> alike = names.stream().filter(word::equalsIgnoreCase).toList();
    return alike.size() == 1 ? alike.getFirst() : word;
  }
}
