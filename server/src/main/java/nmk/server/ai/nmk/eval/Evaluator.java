package nmk.server.ai.nmk.eval;

import nmk.server.ai.nmk.board.Board;

/** The network at work on one board: its {@link Tracks}, and the two heads that read them. */
public final class Evaluator {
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
    long[] total = tracks.update();
    int moversView = board.mover() * Weights.WORDS / 2;
    for (int word = 0; word < Weights.WORDS; word++) {
      Lanes.unpack(total[word ^ moversView], inputs, word * Lanes.A_WORD);
    }
    return head.score(inputs);
  }
}
