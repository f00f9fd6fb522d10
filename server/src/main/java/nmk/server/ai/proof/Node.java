package nmk.server.ai.proof;

import static java.lang.Long.bitCount;
import static java.lang.Long.lowestOneBit;
import static java.lang.Long.numberOfTrailingZeros;

import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;

/**
 * A position reduced to its live windows. The attacker succeeds by winning, the defender by winning
 * or drawing. One more stone never hurts its owner, so cells outside every window play no part.
 */
final class Node {
  private static final long ATTACK_SEED = 0x9e3779b97f4a7c15L;
  private static final long DEFENCE_SEED = 0x3c6ef372fe94f82aL;

  private final Windows attack = new Windows();
  private final Windows defence = new Windows();
  private final Windows unpaired = new Windows();
  private final long[] companions = new long[Long.SIZE];
  private boolean attackerToMove;
  private long candidates;

  void set(Windows attack, Windows defence, boolean attackerToMove) {
    this.attack.set(attack, 0, 0);
    this.defence.set(defence, 0, 0);
    this.attackerToMove = attackerToMove;
  }

  void setAfter(Node parent, long move) {
    attackerToMove = !parent.attackerToMove;
    waiter().set(parent.mover(), move, 0);
    mover().set(parent.waiter(), 0, move);
  }

  /**
   * Settles the node if that takes no search, or else guesses the work. Call it before the rest.
   */
  long judge() {
    if (mover().cellsLacking(1) != 0) {
      return Numbers.SUCCESS;
    }
    candidates = waiter().cellsLacking(1);
    if (bitCount(candidates) > 1) {
      return Numbers.FAILURE;
    }
    if (candidates == 0) {
      long forcing = mover().cellsLacking(2);
      if (forcing != 0 && mover().defencesToForks() != -1) {
        return Numbers.SUCCESS;
      }
      candidates = waiter().defencesToForks() | forcing;
    }
    long potential = unpairedAttack().potential(attackerToMove);
    if (potential < Windows.LINE) {
      return attackerToMove ? Numbers.FAILURE : Numbers.SUCCESS;
    }
    candidates &= liveCells();
    return candidates == 0 ? Numbers.FAILURE : guess((double) potential / Windows.LINE);
  }

  /** The moves that are worth a search: if none of them succeeds, none at all does. */
  long moves(List<Symmetry> symmetries) {
    long moves = undominated();
    long live = liveCells();
    for (Symmetry symmetry : symmetries) {
      if (symmetry.applyAsLong(live) == live && key(symmetry) == key()) {
        moves &= ~symmetry.withEarlierImage();
      }
    }
    return moves;
  }

  long key() {
    return key(LongUnaryOperator.identity());
  }

  private long key(LongUnaryOperator image) {
    return attack.hash(ATTACK_SEED, image)
        + defence.hash(DEFENCE_SEED, image)
        + (attackerToMove ? ATTACK_SEED : 0);
  }

  /** While the defender has threats to make, a paired window may yet matter, and has to stay. */
  private Windows unpairedAttack() {
    Windows windows = attack;
    if (!defence.isEmpty()) {
      windows = unpaired;
      windows.set(attack, 0, 0);
    }
    windows.dropPaired();
    return windows;
  }

  /** A cell is no better than one that lies in all of its windows. Of equals, the first stays. */
  private long undominated() {
    Arrays.fill(companions, -1);
    attack.narrowCompanions(companions);
    defence.narrowCompanions(companions);
    long moves = candidates;
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      long move = lowestOneBit(rest);
      int cell = numberOfTrailingZeros(move);
      for (long rivals = companions[cell] & ~move; rivals != 0; rivals &= rivals - 1) {
        int rival = numberOfTrailingZeros(rivals);
        if (rival < cell || (companions[rival] & move) == 0) {
          moves &= ~move;
        }
      }
    }
    return moves;
  }

  /** More potential makes a win easier to prove, and much harder to refute. Fitted by trial. */
  private long guess(double potential) {
    double squared = potential * potential;
    int toWin = 1 + (int) (30 / squared);
    int toHold = (int) Math.min(100_000, 2 * squared * squared * squared);
    long choices = bitCount(candidates);
    return attackerToMove
        ? Numbers.of(toWin, toHold * choices)
        : Numbers.of(toHold, toWin * choices);
  }

  private long liveCells() {
    return attack.cells() | defence.cells();
  }

  private Windows mover() {
    return attackerToMove ? attack : defence;
  }

  private Windows waiter() {
    return attackerToMove ? defence : attack;
  }
}
