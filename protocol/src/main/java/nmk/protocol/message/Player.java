package nmk.protocol.message;

/** Who sits in a seat, and which pieces are theirs in the game at hand. */
public record Player(int seat, String name, String symbol, boolean connected) {}
