package nmk.protocol.files;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import nmk.protocol.files.Spreadsheet.Row;
import nmk.protocol.message.Card;
import nmk.protocol.message.Layouts;
import nmk.protocol.message.Printable;

/** A deck of Three Trios: {@code NAME NORTH SOUTH EAST WEST} on each line. */
public final class CardFile {
  private static final String VALUE = "[1-9Aa]|10";

  /** Such a line is no spreadsheet's, so its name may have commas and quotes in it. */
  private static final Pattern PLAIN = Pattern.compile("[^ ]++(?: (?:" + VALUE + ")){4}");

  private static final Pattern TITLES = Pattern.compile("(?i).* (?:north south east west|n s e w)");

  private CardFile() {}

  /** The cards, which must be enough for the grid. */
  public static List<Card> parse(TextFile file, List<String> grid) throws BadFileException {
    List<Card> cards = new ArrayList<>();
    Set<String> names = new HashSet<>();
    int at = 1;
    try {
      for (Row row : Spreadsheet.rows(file.linesOfWords())) {
        at = row.number();
        List<String> words = words(row);
        if (cards.isEmpty() && TITLES.matcher(String.join(" ", words)).matches()) {
          continue;
        }
        Card card = card(words, row.text());
        Layouts.checkNew(card, names);
        cards.add(card);
      }
      Layouts.checkEnough(cards.size(), grid);
      return cards;
    } catch (IllegalArgumentException e) {
      throw file.error(at, String.valueOf(e.getMessage()));
    }
  }

  private static List<String> words(Row row) {
    if (PLAIN.matcher(row.text()).matches()) {
      return List.of(row.text().split(" ", -1));
    }
    return row.cells().size() == 1 ? List.of(row.cells().getFirst().split(" ", -1)) : row.cells();
  }

  private static Card card(List<String> words, String line) {
    if (words.size() != 5) {
      throw new IllegalArgumentException(
          "expected a name and four values (north south east west), found "
              + Printable.quote(line));
    }
    String name = words.getFirst();
    // Nobody could type such a name.
    if (name.contains(TextFile.UNREADABLE)) {
      throw new IllegalArgumentException("the name " + Printable.quote(name) + " cannot be read");
    }
    List<Integer> values = words.stream().skip(1).map(CardFile::value).toList();
    return new Card(name, values.get(0), values.get(1), values.get(2), values.get(3));
  }

  private static int value(String word) {
    if (!word.matches(VALUE)) {
      throw new IllegalArgumentException(
          "a value is 1 to 9, or A or 10 for ten, not " + Printable.quote(word));
    }
    return word.equalsIgnoreCase("A") ? Card.ACE : Integer.parseInt(word);
  }
}
