package nmk.server.game.trios;

import java.util.ArrayList;
import java.util.List;
import nmk.protocol.message.Card;

/**
 * The cards that the game supplies. Each has four different values that add up to 22, so that none
 * is the stronger, with or without {@code reverse}. Stored games are dealt again from this deck: it
 * must never change.
 */
final class StockDeck {
  private static final List<Card> ANIMALS =
      List.of(
          new Card("Ant", 9, 8, 3, 2),
          new Card("Bat", 2, 4, 9, 7),
          new Card("Bear", 1, 8, 6, 7),
          new Card("Bee", 8, 3, 2, 9),
          new Card("Bison", 10, 1, 5, 6),
          new Card("Camel", 5, 6, 2, 9),
          new Card("Cat", 6, 9, 5, 2),
          new Card("Cobra", 6, 3, 9, 4),
          new Card("Crab", 8, 4, 7, 3),
          new Card("Crane", 3, 5, 8, 6),
          new Card("Crow", 5, 9, 1, 7),
          new Card("Deer", 5, 2, 7, 8),
          new Card("Dove", 8, 3, 4, 7),
          new Card("Duck", 1, 7, 6, 8),
          new Card("Eagle", 2, 10, 9, 1),
          new Card("Eel", 2, 1, 10, 9),
          new Card("Elk", 10, 7, 3, 2),
          new Card("Finch", 1, 8, 9, 4),
          new Card("Fox", 8, 9, 1, 4),
          new Card("Frog", 6, 4, 5, 7),
          new Card("Gecko", 9, 2, 4, 7),
          new Card("Goat", 5, 6, 3, 8),
          new Card("Goose", 6, 7, 5, 4),
          new Card("Hare", 8, 2, 9, 3),
          new Card("Hawk", 10, 3, 8, 1),
          new Card("Heron", 1, 5, 10, 6),
          new Card("Horse", 4, 10, 1, 7),
          new Card("Koala", 4, 3, 5, 10),
          new Card("Lark", 9, 6, 3, 4),
          new Card("Lemur", 2, 6, 4, 10),
          new Card("Lion", 3, 9, 6, 4),
          new Card("Llama", 5, 3, 10, 4),
          new Card("Lynx", 8, 5, 7, 2),
          new Card("Mole", 2, 6, 9, 5),
          new Card("Moose", 1, 10, 2, 9),
          new Card("Moth", 4, 1, 7, 10),
          new Card("Newt", 10, 3, 2, 7),
          new Card("Otter", 3, 4, 7, 8),
          new Card("Owl", 7, 8, 6, 1),
          new Card("Panda", 8, 3, 10, 1),
          new Card("Raven", 9, 1, 8, 4),
          new Card("Robin", 1, 6, 10, 5),
          new Card("Seal", 4, 7, 5, 6),
          new Card("Shark", 4, 2, 6, 10),
          new Card("Swan", 8, 2, 5, 7),
          new Card("Tiger", 1, 3, 8, 10),
          new Card("Toad", 3, 10, 5, 4),
          new Card("Whale", 5, 1, 9, 7),
          new Card("Wolf", 10, 2, 7, 3),
          new Card("Zebra", 2, 7, 9, 4));

  private StockDeck() {}

  /**
   * As many sets of the animals as it takes. In each further set (Ant-2, Ant-3 and so on) the cards
   * face another of the eight ways that a square can.
   */
  static List<Card> ofAtLeast(int cards) {
    List<Card> deck = new ArrayList<>(ANIMALS);
    for (int set = 1; deck.size() < cards; set++) {
      for (Card animal : ANIMALS) {
        deck.add(turned(animal, set));
      }
    }
    return deck;
  }

  private static Card turned(Card animal, int set) {
    String name = animal.name() + "-" + (set + 1);
    Card card =
        set < 4
            ? animal
            : new Card(name, animal.north(), animal.south(), animal.west(), animal.east());
    for (int quarter = 0; quarter < set; quarter++) {
      card = new Card(name, card.west(), card.east(), card.north(), card.south());
    }
    return card;
  }
}
