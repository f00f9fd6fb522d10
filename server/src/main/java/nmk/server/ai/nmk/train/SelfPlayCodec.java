package nmk.server.ai.nmk.train;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Size;
import nmk.server.ai.nmk.board.Grid;
import nmk.server.ai.nmk.train.SelfPlayGame.Turn;
import nmk.server.game.nmk.Position;

/**
 * A {@link SelfPlayGame} as bytes. First come the two bytes of {@link #MARK}, and a byte each for
 * the rows, the columns, K, the place in {@link Rules#ALL}, and the number of turns. A turn is the
 * move and the best move, each as a row and a column from 1 (0 and 0 for none), and the score in 16
 * bits. The CRC-32 of all that ends the game.
 */
final class SelfPlayCodec {
  /** A byte that begins no text, and the format's version. */
  private static final byte[] MARK = {(byte) 0xB6, 1};

  private static final int HEAD_BYTES = MARK.length + 5;
  private static final int TURN_BYTES = 6;

  static final int MOST_BYTES = length(255);

  private SelfPlayCodec() {}

  static int length(int turns) {
    return HEAD_BYTES + TURN_BYTES * turns + Integer.BYTES;
  }

  static byte[] encode(SelfPlayGame game) {
    Size size = game.size();
    Grid grid = new Grid(game.empty());
    ByteBuffer out = ByteBuffer.allocate(length(game.turns().size())).put(MARK);
    out.put((byte) size.rows()).put((byte) size.cols()).put((byte) size.k());
    out.put((byte) Rules.ALL.indexOf(game.rules())).put((byte) game.turns().size());
    for (Turn turn : game.turns()) {
      putCell(out, grid, turn.played());
      putCell(out, grid, turn.best());
      out.putShort((short) turn.score());
    }
    return out.putInt(checksum(out.array())).array();
  }

  private static void putCell(ByteBuffer out, Grid grid, int index) {
    Cell cell = index == Grid.NO_CELL ? new Cell(-1, -1) : grid.toCell(index);
    out.put((byte) (cell.row() + 1)).put((byte) (cell.col() + 1));
  }

  static boolean readsMark(InputStream in) throws IOException {
    return Arrays.equals(in.readNBytes(MARK.length), MARK);
  }

  /** Empty if the next bytes are not a whole and sound game. */
  static Optional<SelfPlayGame> decode(InputStream in) throws IOException {
    byte[] head = readsMark(in) ? in.readNBytes(HEAD_BYTES - MARK.length) : new byte[0];
    if (MARK.length + head.length < HEAD_BYTES) {
      return Optional.empty();
    }
    int turns = Byte.toUnsignedInt(head[head.length - 1]);
    ByteBuffer bytes = ByteBuffer.allocate(length(turns)).put(MARK).put(head);
    bytes.put(in.readNBytes(bytes.remaining()));
    if (bytes.hasRemaining()
        || bytes.getInt(bytes.limit() - Integer.BYTES) != checksum(bytes.array())) {
      return Optional.empty();
    }
    try {
      return Optional.of(game(bytes.position(MARK.length)));
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
  }

  private static SelfPlayGame game(ByteBuffer bytes) {
    Size size = new Size(bytes.get(), bytes.get(), bytes.get());
    if (!SelfPlaySettings.suits(size)) {
      throw new IllegalArgumentException("no board of self-play");
    }
    Position empty = Position.empty(size, rules(bytes.get()));
    int count = Byte.toUnsignedInt(bytes.get());
    Grid grid = new Grid(empty);
    List<Turn> turns = new ArrayList<>();
    while (turns.size() < count) {
      Turn turn =
          new Turn(emptyCell(bytes, empty, grid), emptyCell(bytes, empty, grid), bytes.getShort());
      // Whose stone it is does not matter here.
      grid.set(turn.played(), Grid.WALL);
      turns.add(turn);
    }
    return new SelfPlayGame(size, empty.rules(), turns);
  }

  private static int emptyCell(ByteBuffer bytes, Position board, Grid grid) {
    Cell cell = new Cell(bytes.get() - 1, bytes.get() - 1);
    if (cell.row() == -1 && cell.col() == -1) {
      return Grid.NO_CELL;
    }
    if (!board.contains(cell) || grid.at(grid.index(cell)) != Grid.EMPTY) {
      throw new IllegalArgumentException("no empty cell");
    }
    return grid.index(cell);
  }

  private static int checksum(byte[] game) {
    CRC32 sum = new CRC32();
    sum.update(game, 0, game.length - Integer.BYTES);
    return (int) sum.getValue();
  }

  private static Rules rules(int place) {
    if (place < 0 || place >= Rules.ALL.size()) {
      throw new IllegalArgumentException("no such rules");
    }
    return Rules.ALL.get(place);
  }
}
