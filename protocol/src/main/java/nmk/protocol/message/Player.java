package nmk.protocol.message;

import org.jspecify.annotations.Nullable;

/**
 * Who sits in a seat, and which pieces are theirs in the game at hand.
 *
 * @param left true if the player has gone for good, and otherwise left out
 * @param forfeit for a player who is away, the milliseconds until the seat is given up
 * @param registered true if the name is reserved for this player, and otherwise left out
 */
public record Player(
    int seat,
    String name,
    String symbol,
    boolean connected,
    @Nullable Boolean left,
    @Nullable Long forfeit,
    @Nullable Boolean registered) {
  public Player(int seat, String name, String symbol, boolean connected) {
    this(seat, name, symbol, connected, null, null, null);
  }

  public Player named(String other) {
    return new Player(seat, other, symbol, connected, left, forfeit, registered);
  }
}
