package nmk.protocol.message;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that a server can say. */
@Tagged("type")
public sealed interface Event {
  /** The most entries on one page of a list. */
  int PAGE = 100;

  /** {@code server} tells this server from another at the same address. */
  record Welcome(int protocol, String hint, @Nullable String server) implements Event {}

  /** A spectator has seat 0 and no token. {@code grace} is how many seconds a seat is kept. */
  record Joined(String room, int seat, @Nullable String token, int grace) implements Event {}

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
      @Nullable List<Long> clocks,
      @Nullable Moved last,
      @Nullable Offered offer,
      @Nullable Over result)
      implements Event {}

  record Moved(int ply, int seat, @Flat Effect effect, int turn, @Nullable List<Long> clocks)
      implements Event {}

  record Over(@Flat Result result, Stats stats, @Nullable List<Long> clocks) implements Event {}

  record Offered(Offer offer, int seat) implements Event {}

  record Declined(Offer offer, int seat) implements Event {}

  record Presence(int seat, boolean connected) implements Event {}

  record Said(int seat, String name, String text) implements Event {}

  record Hinted(@Flat Play play, @Nullable String reason) implements Event {}

  record Recorded(@Flat GameRecord record) implements Event {}

  record Games(List<PastGame> games, @Nullable Long next) implements Event {}

  record Left(int seat) implements Event {}

  /** A page of the lobby. {@code next} is the {@code after} that asks for the page after it. */
  record Rooms(List<Listing> rooms, @Nullable Long next) implements Event {}

  record Pong() implements Event {}

  record Closing(Reason reason) implements Event {
    public enum Reason {
      SHUTDOWN,
      REPLACED
    }
  }

  /** Nothing has changed. The message tells a person what to do. */
  @WireName("error")
  record Refused(ErrorCode code, String message) implements Event {}
}
