package nmk.server.game.trios;

import static nmk.server.game.trios.Deal.SIDES;
import static nmk.server.game.trios.Deal.opposite;

import java.util.Arrays;
import java.util.stream.IntStream;
import nmk.protocol.message.Variant;
import nmk.server.game.SplitMix;

/**
 * The cards on the grid and in the hands, and the battles between them. Cards and cells are the
 * numbers of the {@link Deal}. Moves are made and taken back in place and allocate nothing, so that
 * the search can use these very rules. A set of sides is an int with a bit for each.
 */
public final class Position {
  public static final int RED = 0;
  public static final int BLUE = 1;
  static final int NOBODY = 2;

  private final Deal deal;
  private final boolean same;
  private final boolean plus;
  private final Pool[] hands;
  private final Pool empty;
  private final int[] owners;
  private final int[] cards;
  private final int[] cellsPlayed;

  /** For each cell, the values that touch it, as {@link Sides}; 0 where there is no card. */
  private final long[] facing;

  /** The same, with bit v for the value v. */
  private final long[] facingBits;

  /** The cells that each move flipped, one move after another. */
  private final short[] flips;

  private final int[] flipsBefore;
  private int ply;
  private int margin;

  Position(Deal deal) {
    this.deal = deal;
    same = deal.has(Variant.SAME);
    plus = deal.has(Variant.PLUS);
    int cells = deal.cellCount();
    int handSize = (cells + 1) / 2;
    hands = new Pool[] {new Pool(0, handSize), new Pool(handSize, 2 * handSize)};
    empty = new Pool(0, cells);
    owners = new int[deal.nowhere() + 1];
    Arrays.fill(owners, NOBODY);
    cards = new int[cells];
    facing = new long[owners.length];
    facingBits = new long[owners.length];
    cellsPlayed = new int[cells];
    // No move can flip more cards than were played before it.
    flips = new short[cells * (cells - 1) / 2];
    flipsBefore = new int[cells + 1];
  }

  Position copy() {
    Position copy = new Position(deal);
    for (int i = 0; i < ply; i++) {
      copy.play(cards[cellsPlayed[i]], cellsPlayed[i]);
    }
    return copy;
  }

  public Deal deal() {
    return deal;
  }

  public int ply() {
    return ply;
  }

  public int mover() {
    return ply & 1;
  }

  /** The mover's score less the other's. It is always even. */
  public int margin() {
    return margin;
  }

  public int emptyCount() {
    return empty.size();
  }

  /** The empty cells are in no particular order, but a move and its undo keep it. */
  public int emptyCell(int index) {
    return empty.get(index);
  }

  public boolean isEmpty(int cell) {
    return empty.contains(cell);
  }

  public int handSize() {
    return hands[mover()].size();
  }

  /** The mover's cards are in no particular order, but a move and its undo keep it. */
  public int handCard(int index) {
    return hands[mover()].get(index);
  }

  public boolean holds(int colour, int card) {
    return hands[colour].contains(card);
  }

  /** Puts a card of the mover's on an empty cell, and returns the number of cards flipped. */
  public int play(int card, int cell) {
    hands[mover()].take(card);
    empty.take(cell);
    return lay(card, cell);
  }

  private int lay(int card, int cell) {
    int first = flipsBefore[ply];
    int end = flipWithCombo(cell, captures(card, cell, opposedSides(cell)));
    toggleFacing(card, cell);
    owners[cell] = mover();
    cards[cell] = card;
    cellsPlayed[ply++] = cell;
    flipsBefore[ply] = end;
    margin = -(margin + 2 * (end - first));
    return end - first;
  }

  public void undo() {
    lift();
    int cell = cellsPlayed[ply];
    empty.putBack(cell);
    hands[mover()].putBack(cards[cell]);
  }

  private void lift() {
    int end = flipsBefore[ply--];
    int first = flipsBefore[ply];
    flipBack(end);
    int cell = cellsPlayed[ply];
    toggleFacing(cards[cell], cell);
    owners[cell] = NOBODY;
    margin = -margin - 2 * (end - first);
  }

  /** How many cards a move would flip, given its {@link #captures}. */
  public int countFlips(int cell, int captures) {
    int end = flipWithCombo(cell, captures);
    flipBack(end);
    return end - flipsBefore[ply];
  }

  /**
   * With two cells left, the mover's final margin after this move and the forced reply. Most of a
   * search is spent here, so the hands and the empty cells are left alone.
   */
  public int finalMargin(int card, int cell) {
    int lastCell = empty.get(empty.get(0) == cell ? 1 : 0);
    int lastCard = hands[1 - mover()].get(0);
    lay(card, cell);
    int last =
        -(margin + 2 * countFlips(lastCell, captures(lastCard, lastCell, opposedSides(lastCell))));
    lift();
    return last;
  }

  /** Returns where the list of this move's flips ends. */
  private int flipWithCombo(int cell, int captures) {
    int first = flipsBefore[ply];
    int end = flip(cell, captures, first);
    for (int next = first; next < end; next++) {
      int attacker = flips[next];
      end = flip(attacker, stronger(cards[attacker], attacker) & opposedSides(attacker), end);
    }
    return end;
  }

  private void flipBack(int end) {
    for (int i = flipsBefore[ply]; i < end; i++) {
      owners[flips[i]] = 1 - mover();
    }
  }

  /** The sides of a cell on which the mover meets an opposing card. */
  public int opposedSides(int cell) {
    int opponent = 1 - mover();
    int sides = 0;
    for (int side = 0; side < SIDES; side++) {
      sides |= (((1 << owners[deal.neighbour(cell, side)]) >> opponent) & 1) << side;
    }
    return sides;
  }

  /** The {@code opposed} sides on which this move would flip. The combo follows from them alone. */
  public int captures(int card, int cell, int opposed) {
    return (stronger(card, cell) | (same || plus ? matches(card, cell) : 0)) & opposed;
  }

  /** The sides on which a card beats its neighbour, of either colour. */
  private int stronger(int card, int cell) {
    return Sides.nonZero(deal.beatenBy(card) & facingBits[cell]);
  }

  /** The sides on which {@code same} or {@code plus} holds, with a card of either colour. */
  private int matches(int card, int cell) {
    int occupied = Sides.nonZero(facing[cell]);
    if (Integer.bitCount(occupied) < 2) {
      return 0;
    }
    int equal = ~Sides.nonZero(deal.values(card) ^ facing[cell]) & occupied;
    int sides = same && Integer.bitCount(equal) >= 2 ? equal : 0;
    long sums = deal.values(card) + facing[cell];
    for (int turn = 1; plus && turn < SIDES; turn++) {
      long otherSums = Sides.turned(sums, turn);
      int otherOccupied = Sides.nonZero(Sides.turned(facing[cell], turn));
      sides |= ~Sides.nonZero(sums ^ otherSums) & occupied & otherOccupied;
    }
    return sides;
  }

  /** Shows a card's values to the cells around it or, called again, hides them. */
  private void toggleFacing(int card, int cell) {
    for (int side = 0; side < SIDES; side++) {
      int neighbour = deal.neighbour(cell, side);
      int value = deal.value(card, side);
      facing[neighbour] ^= Sides.on(opposite(side), value);
      facingBits[neighbour] ^= Sides.on(opposite(side), 1 << value);
    }
  }

  /** Flips the neighbours on these sides, lists them from {@code end} and returns the new end. */
  private int flip(int cell, int sides, int end) {
    for (int left = sides; left != 0; left &= left - 1) {
      int neighbour = deal.neighbour(cell, Integer.numberOfTrailingZeros(left));
      owners[neighbour] = mover();
      flips[end++] = (short) neighbour;
    }
    return end;
  }

  /** Whether the score is final, since no empty cell is next to another card cell. */
  public boolean isSettled() {
    for (int i = 0; i < empty.size(); i++) {
      for (int side = 0; side < SIDES; side++) {
        if (deal.neighbour(empty.get(i), side) != deal.nowhere()) {
          return false;
        }
      }
    }
    return true;
  }

  /** A hash that does not depend on the order in which the position came about. */
  public long key() {
    long key = 1;
    for (int i = 0; i < ply; i++) {
      int cell = cellsPlayed[i];
      key += SplitMix.mix(((long) cell * owners.length + cards[cell]) * 2 + owners[cell]);
    }
    return key;
  }

  int score(int colour) {
    return (deal.cellCount() + 1 + (colour == mover() ? margin : -margin)) / 2;
  }

  int owner(int cell) {
    return owners[cell];
  }

  int cardAt(int cell) {
    return cards[cell];
  }

  /** The cell of the move with this number, from 1. */
  int cellPlayed(int move) {
    return cellsPlayed[move - 1];
  }

  IntStream lastFlipped() {
    return IntStream.range(flipsBefore[ply - 1], flipsBefore[ply]).map(i -> flips[i]).sorted();
  }
}
