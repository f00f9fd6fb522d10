package nmk.server.ai.trios;

import static nmk.server.game.trios.Deal.SIDES;

import java.util.function.IntUnaryOperator;
import nmk.protocol.message.Card;
import nmk.server.ai.Budget;
import nmk.server.game.trios.Deal;
import nmk.server.game.trios.Position;

/** Judges moves at a glance: by what they flip, what they leave open and what they spend. */
final class Scout {
  /** The merit of one flip. A side that every opposing card beats has a weakness of half that. */
  private static final int FLIP = 256;

  private static final int REPLY_FLIP = 3 * FLIP;
  private static final int ALWAYS_REACHED = 16 * FLIP;

  /** Each new outcome makes up one part in 2^5 of a move's history. */
  private static final int HISTORY_SHIFT = 5;

  private static final int SETS_OF_SIDES = 1 << SIDES;

  private final Position position;
  private final Budget budget;
  private final Shortlist forCell;

  /** For each card and set of its sides, their weaknesses added up. */
  private final int[] weakness;

  /**
   * Cards that capture on the same sides of a cell set off the same combo, so it is played once.
   */
  private final int[] flipsBySides = new int[SETS_OF_SIDES];

  private int knownSides;

  /** For each card and cell, how often of late that move has reached its target. */
  private final int[] history;

  private final int cellCount;
  private final IntUnaryOperator replyPenalty = this::replyPenalty;

  Scout(Position position, Budget budget) {
    this.position = position;
    this.budget = budget;
    cellCount = position.deal().cellCount();
    history = new int[(cellCount + 1) * cellCount];
    forCell = new Shortlist(position.handSize() + 1);
    weakness = new int[(position.deal().cellCount() + 1) * SETS_OF_SIDES];
    for (int side = 0; side < SIDES; side++) {
      addWeaknesses(Position.RED, Position.BLUE, side);
      addWeaknesses(Position.BLUE, Position.RED, side);
    }
  }

  private void addWeaknesses(int defender, int attacker, int side) {
    Deal deal = position.deal();
    int attackers = 0;
    int[] beatenBy = new int[Card.ACE + 1];
    for (int card = 0; card <= deal.cellCount(); card++) {
      if (position.holds(attacker, card)) {
        attackers++;
        for (int value = 1; value <= Card.ACE; value++) {
          beatenBy[value] += deal.beats(deal.value(card, Deal.opposite(side)), value) ? 1 : 0;
        }
      }
    }
    for (int card = 0; card <= deal.cellCount(); card++) {
      if (position.holds(defender, card)) {
        int beaters = beatenBy[deal.value(card, side)];
        // That any card at all beats it counts for as much as how many do.
        int weak = beaters == 0 ? 0 : FLIP / 4 + FLIP / 4 * beaters / attackers;
        for (int sides = 0; sides < SETS_OF_SIDES; sides++) {
          weakness[card * SETS_OF_SIDES + sides] += (sides >> side & 1) * weak;
        }
      }
    }
  }

  /** Fills the list with the most promising moves. If not all fit, no one cell may take it over. */
  void list(Shortlist moves, int width) {
    int cells = position.emptyCount();
    int cards = position.handSize();
    moves.clear(width);
    for (int i = 0; i < cells; i++) {
      int cell = position.emptyCell(i);
      int open = openSides(cell);
      int opposed = turnTo(cell);
      forCell.clear(Math.max(2, (width + cells - 1) / cells));
      for (int j = 0; j < cards; j++) {
        int card = position.handCard(j);
        int flips = opposed != 0 ? flips(cell, position.captures(card, cell, opposed)) : 0;
        int exposed = weakness[card * SETS_OF_SIDES + open];
        int hidden = weakness[card * SETS_OF_SIDES + (SETS_OF_SIDES - 1 - open)];
        forCell.offer(
            Move.of(card, cell),
            FLIP * flips - exposed + hidden / 2 + history[card * cellCount + cell]);
      }
      moves.offerAll(forCell);
    }
    budget.count(cells * cards);
  }

  /** Notes whether a move reached its target, as it is then likely to in similar positions. */
  void learn(int move, boolean reached) {
    int index = Move.card(move) * cellCount + Move.cell(move);
    history[index] += ((reached ? ALWAYS_REACHED : 0) - history[index]) >> HISTORY_SHIFT;
  }

  /** A merit by which the most flips always come first, and then the least left open. */
  int greed(int move) {
    int card = Move.card(move);
    int cell = Move.cell(move);
    int flips = flips(cell, position.captures(card, cell, turnTo(cell)));
    return SIDES * FLIP * flips - weakness[card * SETS_OF_SIDES + openSides(cell)];
  }

  /** Sorts a list again, minding what the other side could flip in reply. */
  void mindReplies(Shortlist moves) {
    moves.adjust(replyPenalty);
  }

  private int replyPenalty(int move) {
    position.play(Move.card(move), Move.cell(move));
    int flips = mostFlips(Integer.MAX_VALUE);
    position.undo();
    return -REPLY_FLIP * flips;
  }

  /** The most that one move can flip, or any number that is {@code enough} and can be reached. */
  int mostFlips(int enough) {
    int most = 0;
    int lookedAt = 0;
    for (int i = 0; i < position.emptyCount() && most < enough; i++, lookedAt++) {
      int cell = position.emptyCell(i);
      int opposed = turnTo(cell);
      // No card does better than one that captures on every opposed side.
      for (int j = 0, sides = 0; j < position.handSize() && sides != opposed; j++, lookedAt++) {
        int card = position.handCard(j);
        sides = position.captures(card, cell, opposed);
        most = Math.max(most, flips(cell, sides));
      }
    }
    budget.count(lookedAt);
    return most;
  }

  /** Forgets the last cell's combos, and returns this one's opposed sides. */
  private int turnTo(int cell) {
    knownSides = 1; // Capturing on no side flips nothing.
    return position.opposedSides(cell);
  }

  private int flips(int cell, int sides) {
    if ((knownSides >> sides & 1) == 0) {
      knownSides |= 1 << sides;
      flipsBySides[sides] = position.countFlips(cell, sides);
      budget.count(flipsBySides[sides]);
    }
    return flipsBySides[sides];
  }

  private int openSides(int cell) {
    int sides = 0;
    for (int side = 0; side < SIDES; side++) {
      sides |= position.isEmpty(position.deal().neighbour(cell, side)) ? 1 << side : 0;
    }
    return sides;
  }
}
