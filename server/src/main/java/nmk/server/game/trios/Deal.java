package nmk.server.game.trios;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import nmk.protocol.message.Card;
import nmk.protocol.message.CardPlay;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Layouts;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Variant;
import nmk.server.game.SplitMix;

/**
 * All that is fixed for a game. Card cells are numbered in reading order, and cards as dealt. Sides
 * are numbered north, south, east, west.
 */
public final class Deal {
  public static final int SIDES = 4;
  private static final int[] ROW_STEPS = {-1, 1, 0, 0};
  private static final int[] COL_STEPS = {0, 0, 1, -1};
  private static final Comparator<Cell> READING_ORDER =
      Comparator.comparingInt(Cell::row).thenComparingInt(Cell::col);

  private final Setup.Trios setup;
  private final List<Card> cards;
  private final List<Cell> cells = new ArrayList<>();
  private final int[] neighbours;
  private final long[] values;
  private final long[] beatenBy;

  /** For each attacking value, a bit for each value that it beats. */
  private final int[] beaten = new int[Card.ACE + 1];

  Deal(Setup.Trios asked, long seed) {
    List<String> grid = asked.grid();
    int needed = Layouts.cardCells(grid) + 1;
    List<Card> deck = asked.cards() == null ? StockDeck.ofAtLeast(needed) : asked.cards();
    cards =
        List.copyOf((asked.shuffle() ? SplitMix.shuffled(deck, seed) : deck).subList(0, needed));
    setup = new Setup.Trios(grid, cards, asked.rules(), false);
    neighbours = numberCells(grid);
    for (int attacker = 1; attacker <= Card.ACE; attacker++) {
      for (int defender = 1; defender <= Card.ACE; defender++) {
        beaten[attacker] |= beatsByTheRules(attacker, defender) ? 1 << defender : 0;
      }
    }
    values = new long[needed];
    beatenBy = new long[needed];
    for (int number = 0; number < needed; number++) {
      Card card = cards.get(number);
      int[] sides = {card.north(), card.south(), card.east(), card.west()};
      for (int side = 0; side < SIDES; side++) {
        values[number] |= Sides.on(side, sides[side]);
        beatenBy[number] |= Sides.on(side, beaten[sides[side]]);
      }
    }
  }

  private int[] numberCells(List<String> grid) {
    for (int row = 0; row < grid.size(); row++) {
      for (int col = 0; col < grid.get(row).length(); col++) {
        if (grid.get(row).charAt(col) == 'C') {
          cells.add(new Cell(row, col));
        }
      }
    }
    int[] next = new int[cells.size() * SIDES];
    for (int i = 0; i < next.length; i++) {
      Cell from = cells.get(i / SIDES);
      next[i] = numberOf(from.row() + ROW_STEPS[i % SIDES], from.col() + COL_STEPS[i % SIDES]);
    }
    return next;
  }

  private boolean beatsByTheRules(int attacker, int defender) {
    boolean aceFalls = has(Variant.FALLEN_ACE) && Math.abs(attacker - defender) == Card.ACE - 1;
    boolean lowerWins = has(Variant.REVERSE) != aceFalls;
    return lowerWins ? attacker < defender : attacker > defender;
  }

  public static int opposite(int side) {
    return side ^ 1;
  }

  public int cellCount() {
    return cells.size();
  }

  /** The number that stands for every hole and all that is off the grid. */
  public int nowhere() {
    return cells.size();
  }

  public int neighbour(int cell, int side) {
    return neighbours[cell * SIDES + side];
  }

  public int value(int card, int side) {
    return Sides.get(values[card], side);
  }

  public boolean beats(int attackingValue, int defendingValue) {
    return (beaten[attackingValue] >> defendingValue & 1) != 0;
  }

  public CardPlay play(int card, int cell) {
    return new CardPlay(cards.get(card).name(), cell(cell).row(), cell(cell).col());
  }

  /** A card's values, as {@link Sides}. */
  long values(int card) {
    return values[card];
  }

  /** A bit for each value that a card beats, as {@link Sides}. */
  long beatenBy(int card) {
    return beatenBy[card];
  }

  Setup.Trios setup() {
    return setup;
  }

  boolean has(Variant rule) {
    return setup.rules().contains(rule);
  }

  Card card(int card) {
    return cards.get(card);
  }

  Cell cell(int cell) {
    return cells.get(cell);
  }

  int numberOf(int row, int col) {
    int cell = Collections.binarySearch(cells, new Cell(row, col), READING_ORDER);
    return cell < 0 ? nowhere() : cell;
  }
}
