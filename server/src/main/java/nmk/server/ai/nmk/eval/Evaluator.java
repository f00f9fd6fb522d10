package nmk.server.ai.nmk.eval;

import nmk.server.ai.nmk.board.Board;

/** The network at work on one board: its {@link Tracks}, and the two heads that read them. */
public final class Evaluator {
  private static final int LARGEST_INPUT = 128 * Weights.ONE;

  public final Policy policy;

  private final Board board;
  private final Tracks tracks;
  private final ValueHead head;
  private final long[] inputs = new long[ValueHead.INPUTS];

  /** The board must be at ply 0. */
  public Evaluator(Board board, Weights weights) {
    this.board = board;
    tracks = new Tracks(board, weights);
    policy = new Policy(board, tracks, weights);
    head = weights.heads().get(ValueHead.forK(board.grid.k()));
    inputs[Weights.LANES] = Weights.ONE;
  }

  /** A guess at the score for the mover. */
  public int evaluate() {
    Lanes.Total total = tracks.update();
    int moversView = board.mover() * Weights.WORDS / 2;
    for (int word = 0; word < Weights.WORDS; word++) {
      total.unpack(word ^ moversView, inputs, word * Lanes.A_WORD);
    }
    shrinkInputs();
    return head.score(inputs);
  }

  /** A crowded large board has many times the threats of any game that was learned from. */
  private void shrinkInputs() {
    long all = 0;
    for (int lane = 0; lane < Weights.LANES; lane++) {
      all |= inputs[lane];
    }
    for (; all >= LARGEST_INPUT; all >>= 1) {
      for (int lane = 0; lane < Weights.LANES; lane++) {
        inputs[lane] >>= 1;
      }
    }
  }
}
