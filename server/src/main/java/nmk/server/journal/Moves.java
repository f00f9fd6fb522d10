package nmk.server.journal;

import java.nio.ByteBuffer;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import nmk.protocol.message.CardPlay;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Play;
import org.jspecify.annotations.Nullable;

/**
 * A game's moves with their clocks, in a few bytes each. An object for each move would take ten
 * times the heap, and give the collector as much more to do.
 */
public final class Moves {
  /** What one move takes at most, the array's spare space included. */
  public static final int MOST_BYTES_EACH = 15;

  private static final int CELL_BYTES = 2;

  /** A day and thousands of hours of increment do not fit an int. */
  private static final int CLOCK_BYTES = 5;

  private byte[] bytes = {};
  private String[] cards = {};
  private int stride = CELL_BYTES;
  private int size;

  public int size() {
    return size;
  }

  /** Either all moves of a game have clocks, or none. */
  public void add(Entry.Moved move) {
    List<Long> clocks = move.clocks();
    if (size == 0) {
      stride = CELL_BYTES + (clocks == null ? 0 : 2 * CLOCK_BYTES);
    }
    if (bytes.length < (size + 1) * stride) {
      bytes = Arrays.copyOf(bytes, roomFor(size) * stride);
    }
    Play play = move.play();
    ByteBuffer out = ByteBuffer.wrap(bytes, size * stride, stride);
    out.put(oneByte(play.row())).put(oneByte(play.col()));
    for (int seat = 0; clocks != null && seat < 2; seat++) {
      long millis = clocks.get(seat);
      out.put((byte) (millis >> Integer.SIZE)).putInt((int) millis);
    }
    if (play instanceof CardPlay placed) {
      cards = size < cards.length ? cards : Arrays.copyOf(cards, roomFor(size));
      cards[size] = placed.card();
    }
    size++;
  }

  private static int roomFor(int moves) {
    return moves + moves / 4 + 8;
  }

  private static byte oneByte(int coordinate) {
    if (coordinate != (byte) coordinate) {
      throw new IllegalArgumentException("a move is off every board");
    }
    return (byte) coordinate;
  }

  /** Keeps the first moves. It copies them, so that no snapshot ever sees a change. */
  public void keep(int count) {
    size = Objects.checkIndex(count, size + 1);
    bytes = Arrays.copyOf(bytes, size * stride);
    cards = Arrays.copyOf(cards, Math.min(size, cards.length));
  }

  /** Both seats' milliseconds after that move, counted from 1; null in a game without clocks. */
  public @Nullable List<Long> clocksAfter(int ply) {
    if (stride == CELL_BYTES) {
      return null;
    }
    ByteBuffer in = ByteBuffer.wrap(bytes, (ply - 1) * stride + CELL_BYTES, 2 * CLOCK_BYTES);
    return List.of(clock(in), clock(in));
  }

  private static long clock(ByteBuffer in) {
    return ((long) in.get() << Integer.SIZE) | Integer.toUnsignedLong(in.getInt());
  }

  /** The move with this number, from 1. */
  public Play play(int ply) {
    int row = bytes[(ply - 1) * stride];
    int col = bytes[(ply - 1) * stride + 1];
    String card = ply <= cards.length ? cards[ply - 1] : null;
    return card == null ? new Cell(row, col) : new CardPlay(card, row, col);
  }

  /** The moves so far, for any thread to read. It shares the arrays, and so costs nothing. */
  public List<Entry.Moved> snapshot() {
    Moves frozen = new Moves();
    frozen.bytes = bytes;
    frozen.cards = cards;
    frozen.stride = stride;
    frozen.size = size;
    return frozen.new Snapshot();
  }

  /** A snapshot with one more move, which these moves do not get. */
  public List<Entry.Moved> snapshotWith(Entry.Moved last) {
    Moves longer = new Moves();
    longer.bytes = bytes.clone();
    longer.cards = cards.clone();
    longer.stride = stride;
    longer.size = size;
    longer.add(last);
    return longer.new Snapshot();
  }

  private final class Snapshot extends AbstractList<Entry.Moved> implements RandomAccess {
    @Override
    public Entry.Moved get(int index) {
      int ply = Objects.checkIndex(index, size) + 1;
      return new Entry.Moved(ply, play(ply), clocksAfter(ply));
    }

    @Override
    public int size() {
      return size;
    }
  }
}
