package nmk.protocol.message;

/** A card of Three Trios. A value is from 1 to 10. */
public record Card(String name, int north, int south, int east, int west) {
  public static final int ACE = 10;
  public static final int MAX_NAME = 32;

  public Card {
    boolean word =
        name.equals(Printable.of(name)) && name.codePoints().noneMatch(Character::isSpaceChar);
    if (!word || name.isEmpty() || name.codePointCount(0, name.length()) > MAX_NAME) {
      throw new IllegalArgumentException(
          "a card's name must be one word of 1 to "
              + MAX_NAME
              + " characters, not "
              + Printable.quote(name));
    }
    Checks.range("the north value of " + name, north, 1, ACE);
    Checks.range("the south value of " + name, south, 1, ACE);
    Checks.range("the east value of " + name, east, 1, ACE);
    Checks.range("the west value of " + name, west, 1, ACE);
  }
}
