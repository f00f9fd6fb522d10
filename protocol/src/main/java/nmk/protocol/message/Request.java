package nmk.protocol.message;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that a client can say. */
@Tagged("type")
public sealed interface Request {
  int MAX_NAME = 32;
  int MAX_CHAT = 500;

  /**
   * Opens a room. {@code moves} is an opening for its first game, and {@code taken} are the choices
   * of swap2 that lie between those moves.
   */
  record Create(
      @Flat Setup setup,
      @Flat Settings settings,
      @Nullable String name,
      @Nullable List<Play> moves,
      @Nullable List<Take> taken)
      implements Request {
    public Create {
      name = Checks.name(name);
      if (taken != null && !(setup instanceof Setup.Nmk nmk && nmk.rules().hasSwap2())) {
        throw new IllegalArgumentException("taken needs the rule swap2");
      }
      Take.checkOrder(taken);
    }

    public Create(
        Setup setup, Settings settings, @Nullable String name, @Nullable List<Play> moves) {
      this(setup, settings, name, moves, null);
    }
  }

  /** With no room, it asks for an open seat in a game that passes the filter. */
  record Join(@Nullable String room, @Nullable String name, @Flat GameFilter filter)
      implements Request {
    public Join {
      name = Checks.name(name);
      if (room != null && !filter.equals(GameFilter.NONE)) {
        throw new IllegalArgumentException("give either a room or a game's fields, not both");
      }
    }

    public Join(@Nullable String room, @Nullable String name) {
      this(room, name, GameFilter.NONE);
    }
  }

  /** {@code ply} is the number that the move would get, so that one sent twice is played once. */
  record Move(@Flat Play play, @Nullable Integer ply) implements Request {}

  record Choose(Take take) implements Request {}

  record Again() implements Request {}

  record Resign() implements Request {}

  record Leave() implements Request {}

  @WireName("list")
  record ListRooms(@Nullable Long after) implements Request {}

  record Sync() implements Request {}

  record Ping() implements Request {}

  record Watch(String room, @Nullable String name) implements Request {
    public Watch {
      name = Checks.name(name);
    }
  }

  record Resume(String room, String token) implements Request {}

  record Undo() implements Request {}

  record Draw() implements Request {}

  /** Accepts just that offer of the other seat, and never makes one. */
  record Accept(Offer offer) implements Request {}

  /** With no {@code offer}, it declines whichever is open. */
  record Decline(@Nullable Offer offer) implements Request {
    public Decline() {
      this(null);
    }
  }

  /** Takes back one's own offer, if that is the one which is open. */
  record Withdraw(Offer offer) implements Request {}

  record Chat(String text) implements Request {
    public Chat {
      text = Checks.text("text", text, MAX_CHAT);
    }
  }

  record Hint() implements Request {}

  /** By default the sender's room, and its latest game. */
  @WireName("record")
  record GetRecord(@Nullable String room, @Nullable Integer game) implements Request {}

  record History(@Nullable Long after) implements Request {}

  /**
   * The server whose lease is {@code epoch} speaks on this connection, for a client at that
   * address.
   */
  record Relay(String key, String from, @Nullable Long epoch) implements Request {}
}
