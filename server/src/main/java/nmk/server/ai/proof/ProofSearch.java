package nmk.server.ai.proof;

import static nmk.server.ai.proof.Numbers.INFINITE;
import static nmk.server.ai.proof.Numbers.disproof;
import static nmk.server.ai.proof.Numbers.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;

/** Depth-first proof-number search (Nagai), with the wider thresholds of Pawlewicz and Lew. */
final class ProofSearch {
  private static final int NODES_BETWEEN_CHECKPOINTS = 32;

  /** The search stays with a move until it looks this many times as costly as the next best. */
  private static final int PATIENCE = 2;

  /** A node on the current path, with its moves and their numbers. */
  private static final class Frame {
    final Node node = new Node();
    final long[] moves = new long[Layout.MAX_CELLS];
    final long[] numbers = new long[Layout.MAX_CELLS];
    int count;
  }

  private final List<Frame> path = new ArrayList<>();
  private final List<Symmetry> symmetries;
  private final ProofTable table;
  private final LongConsumer checkpoint;
  private long nodes;

  /** The checkpoint is told the number of nodes every so often, and may throw to end the search. */
  ProofSearch(List<Symmetry> symmetries, ProofTable table, LongConsumer checkpoint) {
    this.symmetries = symmetries;
    this.table = table;
    this.checkpoint = checkpoint;
  }

  long nodes() {
    return nodes;
  }

  /** Whether the attacker can force a win. Neither side may have a line yet. */
  boolean wins(Windows attack, Windows defence, boolean attackerToMove) {
    // A defender who holds by blocking alone holds anyway, and that game is far smaller.
    return search(attack, new Windows(), attackerToMove) && search(attack, defence, attackerToMove);
  }

  private boolean search(Windows attack, Windows defence, boolean attackerToMove) {
    Node root = frame(0).node;
    root.set(attack, defence, attackerToMove);
    long numbers = look(root);
    if (!Numbers.isSettled(numbers)) {
      numbers = deepen(0, INFINITE, INFINITE);
    }
    return (numbers == Numbers.SUCCESS) == attackerToMove;
  }

  /** Works on a judged node until one of its numbers reaches its limit. */
  private long deepen(int depth, long proofLimit, long disproofLimit) {
    long nodesBefore = nodes;
    Frame frame = frame(depth);
    Node child = frame(depth + 1).node;
    expand(frame, child);
    while (true) {
      int best = 0;
      long proof = INFINITE;
      long runnerUp = INFINITE;
      long sum = 0;
      for (int i = 0; i < frame.count; i++) {
        int work = disproof(frame.numbers[i]);
        runnerUp = Math.min(runnerUp, Math.max(proof, work));
        if (work < proof) {
          proof = work;
          best = i;
        }
        sum += proof(frame.numbers[i]);
      }
      long disproof = proof == 0 ? INFINITE : Math.min(sum, INFINITE - 1);
      if (proof >= proofLimit || disproof >= disproofLimit) {
        long numbers = Numbers.of(proof, disproof);
        table.put(frame.node.key(), numbers, nodes - nodesBefore);
        return numbers;
      }
      child.setAfter(frame.node, frame.moves[best]);
      child.judge();
      frame.numbers[best] =
          deepen(
              depth + 1,
              disproofLimit - disproof + proof(frame.numbers[best]),
              Math.min(proofLimit, PATIENCE * runnerUp + 1));
    }
  }

  private void expand(Frame frame, Node child) {
    frame.count = 0;
    for (long rest = frame.node.moves(symmetries); rest != 0; rest &= rest - 1) {
      long move = Long.lowestOneBit(rest);
      child.setAfter(frame.node, move);
      long numbers = look(child);
      frame.moves[frame.count] = move;
      frame.numbers[frame.count++] = numbers;
      if (numbers == Numbers.FAILURE) {
        return;
      }
    }
  }

  private long look(Node node) {
    if (nodes % NODES_BETWEEN_CHECKPOINTS == 0) {
      checkpoint.accept(nodes);
    }
    nodes++;
    long numbers = node.judge();
    return Numbers.isSettled(numbers) ? numbers : table.getOrDefault(node.key(), numbers);
  }

  private Frame frame(int depth) {
    if (depth == path.size()) {
      path.add(new Frame());
    }
    return path.get(depth);
  }
}
