package nmk.server.game.trios;

import static nmk.server.game.trios.Deal.SIDES;
import static nmk.server.game.trios.Deal.opposite;

import java.util.Arrays;
import java.util.stream.IntStream;
import nmk.protocol.message.Variant;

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
    int first = flipsBefore[ply];
    int end = flip(cell, captures(card, cell), first);
    for (int next = first; next < end; next++) {
      int attacker = flips[next];
      end = flip(attacker, battle(cards[attacker], attacker), end);
    }
    hands[mover()].take(card);
    empty.take(cell);
    owners[cell] = mover();
    cards[cell] = card;
    cellsPlayed[ply++] = cell;
    flipsBefore[ply] = end;
    margin = -(margin + 2 * (end - first));
    return end - first;
  }

  public void undo() {
    int loser = mover();
    int end = flipsBefore[ply--];
    int first = flipsBefore[ply];
    for (int i = first; i < end; i++) {
      owners[flips[i]] = loser;
    }
    int cell = cellsPlayed[ply];
    owners[cell] = NOBODY;
    empty.putBack(cell);
    hands[mover()].putBack(cards[cell]);
    margin = -margin - 2 * (end - first);
  }

  /** The sides of a cell on which the mover meets an opposing card. */
  public int opposedSides(int cell) {
    int sides = 0;
    for (int side = 0; side < SIDES; side++) {
      sides |= owners[deal.neighbour(cell, side)] == 1 - mover() ? 1 << side : 0;
    }
    return sides;
  }

  /** The sides on which this move would flip a neighbour. The combo follows from them alone. */
  public int captures(int card, int cell) {
    int sides = battle(card, cell);
    return same || plus ? sides | (matches(card, cell) & opposedSides(cell)) : sides;
  }

  private int battle(int card, int cell) {
    int sides = 0;
    for (int side = 0; side < SIDES; side++) {
      int neighbour = deal.neighbour(cell, side);
      if (owners[neighbour] == 1 - mover()
          && deal.beats(deal.value(card, side), facing(neighbour, side))) {
        sides |= 1 << side;
      }
    }
    return sides;
  }

  /** The sides on which {@code same} or {@code plus} holds, with a card of either colour. */
  private int matches(int card, int cell) {
    int equal = 0;
    int sameSum = 0;
    int sums = 0; // A byte for each side, and 0 where there is no card.
    for (int side = 0; side < SIDES; side++) {
      int neighbour = deal.neighbour(cell, side);
      if (owners[neighbour] != NOBODY) {
        int own = deal.value(card, side);
        int theirs = facing(neighbour, side);
        equal |= own == theirs ? 1 << side : 0;
        for (int earlier = 0; earlier < side; earlier++) {
          if ((sums >> (Byte.SIZE * earlier) & 0xFF) == own + theirs) {
            sameSum |= (1 << earlier) | (1 << side);
          }
        }
        sums |= (own + theirs) << (Byte.SIZE * side);
      }
    }
    return (same && Integer.bitCount(equal) >= 2 ? equal : 0) | (plus ? sameSum : 0);
  }

  private int facing(int neighbour, int side) {
    return deal.value(cards[neighbour], opposite(side));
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
