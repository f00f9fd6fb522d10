package nmk.protocol.files;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import nmk.protocol.files.TextFile.Line;
import nmk.protocol.message.Card;
import nmk.protocol.message.Layouts;
import nmk.protocol.message.Printable;

/** A deck of Three Trios: {@code NAME NORTH SOUTH EAST WEST} on each line. */
public final class CardFile {
  private CardFile() {}

  /** The cards, which must be enough for the grid. */
  public static List<Card> parse(TextFile file, List<String> grid) throws BadFileException {
    List<Card> cards = new ArrayList<>();
    Set<String> names = new HashSet<>();
    int at = 1;
    try {
      for (Line line : file.linesOfWords()) {
        at = line.number();
        Card card = card(line.text());
        Layouts.checkNew(card, names);
        cards.add(card);
      }
      Layouts.checkEnough(cards.size(), grid);
      return cards;
    } catch (IllegalArgumentException e) {
      throw file.error(at, String.valueOf(e.getMessage()));
    }
  }

  private static Card card(String line) {
    String[] words = line.split(" ", -1);
    if (words.length != 5) {
      throw new IllegalArgumentException(
          "expected a name and four values (north south east west), found "
              + Printable.quote(line));
    }
    return new Card(words[0], value(words[1]), value(words[2]), value(words[3]), value(words[4]));
  }

  private static int value(String word) {
    if (!word.matches("[1-9Aa]|10")) {
      throw new IllegalArgumentException(
          "a value is 1 to 9, or A or 10 for ten, not " + Printable.quote(word));
    }
    return word.equalsIgnoreCase("A") ? Card.ACE : Integer.parseInt(word);
  }
}
