package nmk.server.ai.nmk.eval;

import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.board.Crossing;
import nmk.server.ai.nmk.board.Grid;

/**
 * How likely a move is to be the best, as a logit. To the weights of its {@link MoveFeatures}, each
 * {@link Crossing} on the cell adds its own weighting of some neurons of the track that it lies on.
 */
public final class Policy {
  /** The number that stands for a logit of 1. */
  public static final int ONE = 512;

  /** So many neurons of a side's view are read. */
  public static final int NEURONS = 2 * Lanes.A_WORD;

  /** Their weights are coarse, so that four products fit into a lane. */
  public static final int NEURON_ONE = 32;

  private final Board board;
  private final Tracks tracks;
  private final MoveFeatures features;
  private final short[] ofFeatures;
  private final long[] ofNeurons;
  private int set;

  Policy(Board board, Tracks tracks, Weights weights) {
    this.board = board;
    this.tracks = tracks;
    features = new MoveFeatures(board);
    ofFeatures = weights.moveFeatures();
    ofNeurons = weights.moveNeurons();
  }

  /** Takes in the board's position, before its moves are rated. */
  public void look() {
    tracks.update();
    set = features.look();
  }

  /** From the cell's shapes alone, which is several times as quick as {@link #logit}. */
  public int roughLogit(int cell) {
    int rough = set + MoveFeatures.ROUGH;
    return ofFeatures[rough + features.ownShape(cell)]
        + ofFeatures[rough + features.theirShape(cell)];
  }

  public int logit(int cell) {
    long all = features.of(cell);
    int logit = 0;
    for (int n = 0; n < MoveFeatures.COUNT; n++) {
      logit += ofFeatures[set + MoveFeatures.nth(all, n)];
    }
    return logit + fromTracks(cell) / (Weights.ONE / 4 * NEURON_ONE / ONE);
  }

  /** Where there is no crossing the weights are zero, which is quicker than asking. */
  private int fromTracks(int cell) {
    long own = Crossing.all(board.lines(cell), board.mover());
    long theirs = Crossing.all(board.lines(cell), board.waiter());
    int ownView = board.mover() * Weights.WORDS / 2;
    int theirView = Weights.WORDS / 2 - ownView;
    long through = board.grid.tracksThrough(cell);
    int sum = 0;
    for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
      long[] output = tracks.output(Grid.along(through, direction));
      sum +=
          weigh(output, ownView, Weights.row(0, Grid.along(own, direction)))
              + weigh(output, theirView, Weights.row(1, Grid.along(theirs, direction)));
    }
    return sum;
  }

  /** With a quarter of each output, a lane has room for 32 logits either way. */
  private int weigh(long[] output, int view, int row) {
    return Lanes.crossMultiply(Lanes.quarter(output[view + 1]), ofNeurons[2 * row])
        + Lanes.crossMultiply(Lanes.quarter(output[view]), ofNeurons[2 * row + 1]);
  }
}
