package nmk.protocol.message;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that a server can say. */
@Tagged("type")
public sealed interface Event {
  /** The most entries on one page of a list. */
  int PAGE = 100;

  record Welcome(int protocol, String hint) implements Event {}

  record Joined(String room, int seat, @Nullable String token) implements Event {}

  /** Enough to draw the whole screen. */
  record State(
      String room,
      Status status,
      @Flat View view,
      int ply,
      int turn,
      List<Player> players,
      Stats stats,
      @Flat Settings settings,
      @Nullable Moved last,
      @Nullable Offered offer,
      @Nullable Over result)
      implements Event {}

  record Moved(int ply, int seat, @Flat Effect effect, int turn) implements Event {}

  record Over(@Flat Result result, Stats stats) implements Event {}

  record Offered(Offer offer, int seat) implements Event {}

  record Left(int seat) implements Event {}

  /** A page of the lobby. {@code next} is the {@code after} that asks for the page after it. */
  record Rooms(List<Listing> rooms, @Nullable Long next) implements Event {}

  record Pong() implements Event {}

  record Closing(Reason reason) implements Event {
    public enum Reason {
      SHUTDOWN
    }
  }

  /** Nothing has changed. The message tells a person what to do. */
  @WireName("error")
  record Refused(ErrorCode code, String message) implements Event {}
}
