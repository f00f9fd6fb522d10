package nmk.server.ai.nmk.eval;

import static nmk.server.ai.nmk.eval.Weights.WORDS;

import java.util.Arrays;
import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.board.Crossing;
import nmk.server.ai.nmk.board.Grid;

/**
 * The network's first layer. Each track of the board has neurons of its own, which sum a vector for
 * each {@link Crossing} on it. So they see which threats lie in line with which, and what crosses
 * them. The layer follows the board only when asked, and then only on the tracks that have changed.
 */
final class Tracks {
  /** A track's neurons at some point of the search. Going back only drops the newer ones. */
  private static final class Version {
    final long[] sum = new long[WORDS];
    final long[] output = new long[WORDS];
    int track;
    Version older = this;
  }

  /** A position on the way from the root for which the layer is known. */
  private static final class Frame {
    final Lanes.Total total = new Lanes.Total();
    int ply;
    long visit;
    int versionsEnd;
  }

  /** Turns four crossings into O's rows for them. */
  private static final long O_ROWS = Weights.row(1, 0) * 0x0001_0001_0001_0001L;

  private final Board board;
  private final Grid grid;
  private final long[][] rows;
  private final Version[] newest;
  private final Frame[] frames;
  private int top;
  private Version[] versions = new Version[0];
  private int versionsInUse;

  /**
   * The rows that change in the step at hand, each as a track above the new row and the old one.
   * The first is a blank that ends every list.
   */
  private long[] exchanges = new long[1];

  /** A list of exchanges for each track: where it begins, and what follows each exchange. */
  private final int[] firstExchange;

  private int[] nextExchange = new int[1];
  private final long[] changedTracks;

  /** The board must be at ply 0. */
  Tracks(Board board, Weights weights) {
    this.board = board;
    grid = board.grid;
    rows = weights.rows();
    changedTracks = new long[grid.tracks() / Long.SIZE + 1];
    firstExchange = new int[grid.tracks()];
    frames = new Frame[board.visits.length];
    Arrays.setAll(frames, _ -> new Frame());
    Version bare = new Version();
    Arrays.setAll(bare.sum, word -> weights.biases()[word] + Lanes.LIFT);
    newest = new Version[grid.tracks()];
    Arrays.fill(newest, bare);

    reserve(board.threats.livelyCells());
    int end = 1;
    for (int word = 0; word < board.threats.words(); word++) {
      for (long rest = board.threats.lively(word); rest != 0; rest &= rest - 1) {
        int cell = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
        end = note(end, cell, 0, board.lines(cell));
      }
    }
    apply(end, frames[0]);
  }

  /** The sum of all tracks' outputs, for the board as it is now: X's view and then O's. */
  Lanes.Total update() {
    int ply = board.ply();
    while (frames[top].ply > ply || frames[top].visit != board.visits[frames[top].ply]) {
      top--;
    }
    Frame known = frames[top];
    while (versionsInUse > known.versionsEnd) {
      Version dropped = versions[--versionsInUse];
      newest[dropped.track] = dropped.older;
    }
    if (known.ply < ply) {
      Frame next = frames[++top];
      next.ply = ply;
      next.visit = board.visits[ply];
      next.total.copy(known.total);
      apply(noteChanges(board.changesEnd[known.ply], board.changesEnd[ply]), next);
    }
    return frames[top].total;
  }

  /** As of the last {@link #update}. */
  long[] output(int track) {
    return newest[track].output;
  }

  private int noteChanges(int from, int to) {
    reserve(to - from);
    int end = 1;
    for (int i = from; i < to; i++) {
      long lines = board.changedLines[i];
      end = note(end, (int) (board.changedCells[i] >>> 32), (int) lines, (int) (lines >>> 32));
    }
    return end;
  }

  private void reserve(int cells) {
    int most = 2 + 2 * Grid.DIRECTIONS * cells;
    if (exchanges.length < most) {
      exchanges = new long[2 * most];
      nextExchange = new int[2 * most];
    }
  }

  /** Puts the cell's exchanges after the others, and returns where they end. */
  private int note(int end, int cell, int oldLines, int newLines) {
    long through = grid.tracksThrough(cell);
    end = noteSide(end, through, Crossing.all(oldLines, 0), Crossing.all(newLines, 0));
    return noteSide(
        end, through, Crossing.all(oldLines, 1) + O_ROWS, Crossing.all(newLines, 1) + O_ROWS);
  }

  private int noteSide(int end, long through, long oldRows, long newRows) {
    for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
      int before = Grid.along(oldRows, direction);
      int after = Grid.along(newRows, direction);
      exchanges[end] = ((long) Grid.along(through, direction) << 32) | (after << 16) | before;
      // It is kept only if the rows differ. A branch here would often be mispredicted.
      end += -(before ^ after) >>> 31;
    }
    return end;
  }

  private void apply(int end, Frame frame) {
    for (int i = 1; i < end; i++) {
      int track = (int) (exchanges[i] >>> 32);
      nextExchange[i] = firstExchange[track];
      firstExchange[track] = i;
      changedTracks[track >>> 6] |= 1L << track;
    }
    for (int word = 0; word < changedTracks.length; word++) {
      for (long rest = changedTracks[word]; rest != 0; rest &= rest - 1) {
        renew(word * Long.SIZE + Long.numberOfTrailingZeros(rest), frame.total);
      }
      changedTracks[word] = 0;
    }
    frame.versionsEnd = versionsInUse;
  }

  private void renew(int track, Lanes.Total total) {
    Version older = newest[track];
    Version version = spareVersion();
    version.track = track;
    version.older = older;
    newest[track] = version;
    long[] from = older.sum;
    for (int i = firstExchange[track]; i != 0; i = nextExchange[nextExchange[i]]) {
      int one = (int) exchanges[i];
      int two = (int) exchanges[nextExchange[i]];
      Lanes.exchange(
          version.sum,
          from,
          rows[one >>> 16],
          rows[(char) one],
          rows[two >>> 16],
          rows[(char) two]);
      from = version.sum;
    }
    firstExchange[track] = 0;
    Lanes.rectify(version.sum, version.output, total, older.output);
  }

  private Version spareVersion() {
    if (versionsInUse == versions.length) {
      Version[] fewer = versions;
      versions = new Version[fewer.length + fewer.length / 2 + 64];
      Arrays.setAll(versions, i -> i < fewer.length ? fewer[i] : new Version());
    }
    return versions[versionsInUse++];
  }
}
