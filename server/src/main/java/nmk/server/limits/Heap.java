package nmk.server.limits;

import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event.Refused;
import nmk.server.journal.Moves;

/**
 * Shares out the heap among rooms and connections, by what each will take at most. What it does not
 * give out is for the searches, the lines that wait, and the collector.
 */
public final class Heap {
  public static final Refused FULL =
      new Refused(
          ErrorCode.SERVER_FULL,
          "The server has no memory for that just now. Nothing is lost. Try later.");

  private static final int CONNECTION_BYTES = 2560;

  /** A room apart from its game and its moves, with the store's copy. */
  private static final int ROOM_BYTES = 1800;

  /** In the room, in the store's copy, and in the game. */
  private static final int MOVE_BYTES = 2 * Moves.MOST_BYTES_EACH + 4;

  private static final int MOVES_AT_ONCE = 8;

  /** Above this a room is large: hundreds of moves, or hundreds of cards. */
  private static final int ORDINARY_BYTES = 32 * 1024;

  // In sixteenths. Large rooms are refused first, then new rooms, and moves last.
  private static final int FOR_LARGE_ROOMS = 8;
  private static final int FOR_NEW_ROOMS = 9;
  private static final int FOR_CONNECTIONS = 10;
  private static final int FOR_MOVES = 11;
  private static final int FOR_LARGE_ROOMS_OF_AN_ADDRESS = 2;

  private final long sixteenth;
  private final long perAddress;
  private volatile long roomBytes;
  private long connectionBytes;

  Heap(long bytes, boolean cappedByAddress) {
    sixteenth = bytes / 16;
    perAddress = cappedByAddress ? FOR_LARGE_ROOMS_OF_AN_ADDRESS * sixteenth : Long.MAX_VALUE;
  }

  /** A sixteenth is always theirs, or the players of a full store could not come back. */
  boolean hasSpaceForAConnection() {
    return connectionBytes < sixteenth || fits(CONNECTION_BYTES, FOR_CONNECTIONS);
  }

  /** For any thread. A dead server's rooms wait for an owner, rather than stop this one's games. */
  boolean canAdopt() {
    return roomBytes < FOR_CONNECTIONS * sixteenth;
  }

  void countConnections(int change) {
    connectionBytes += (long) change * CONNECTION_BYTES;
  }

  private boolean fits(long more, int sixteenths) {
    return roomBytes + connectionBytes + more <= sixteenths * sixteenth;
  }

  /** A claim to nothing yet. {@code gameBytes} is what the room's game takes before any move. */
  Claim claim(Origin origin, int gameBytes) {
    return new Claim(origin, ROOM_BYTES + gameBytes);
  }

  /** One room's part of the heap. */
  public final class Claim {
    public final Origin origin;
    private final int fixed;
    private int bytes;
    private int chatBytes;

    private Claim(Origin origin, int fixed) {
      this.origin = origin;
      this.fixed = fixed;
    }

    /** Makes the claim large enough for so many moves, if the heap allows it. */
    public boolean cover(int moves) {
      if (bytesFor(moves) <= bytes) {
        return true;
      }
      int wanted = bytesFor(moves + MOVES_AT_ONCE);
      int more = wanted - bytes;
      boolean allowed =
          wanted > ORDINARY_BYTES
              ? fitsLarge(more)
              : fits(more, bytes == 0 ? FOR_NEW_ROOMS : FOR_MOVES);
      if (allowed) {
        set(wanted);
      }
      return allowed;
    }

    /** For a room that is there already, or whose next game has begun. */
    public void settle(int moves) {
      set(bytesFor(moves + MOVES_AT_ONCE));
    }

    /** Claims so much for the room's recent chat, if the heap has plenty. */
    public boolean coverChat(int wanted) {
      int more = wanted - chatBytes;
      if (more > 0 && !fitsLarge(more)) {
        return false;
      }
      chatBytes = wanted;
      add(more);
      return true;
    }

    private boolean fitsLarge(int more) {
      return fits(more, FOR_LARGE_ROOMS) && origin.roomBytes + more <= perAddress;
    }

    void release() {
      coverChat(0);
      set(0);
    }

    private int bytesFor(int moves) {
      return fixed + moves * MOVE_BYTES;
    }

    private void set(int now) {
      add(now - bytes);
      bytes = now;
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Only the rooms' thread writes it.
    private void add(int more) {
      roomBytes += more;
      origin.roomBytes += more;
    }
  }
}
