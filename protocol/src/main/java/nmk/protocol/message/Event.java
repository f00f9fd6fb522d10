package nmk.protocol.message;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that a server can say. */
@Tagged("type")
public sealed interface Event {
  /** The most entries on one page of a list. */
  int PAGE = 100;

  /**
   * The first event on every connection.
   *
   * @param server tells this server from another at the same address
   * @param page the port of the server's web page, if it has one
   */
  record Welcome(int protocol, String hint, @Nullable String server, @Nullable Integer page)
      implements Event {}

  /**
   * A spectator has seat 0 and no token.
   *
   * @param grace how many seconds a seat is kept
   * @param tournament for a player, the one that this room's game belongs to. The room then ends
   *     with the game.
   * @param round that game's round, of so many {@code rounds}
   */
  record Joined(
      String room,
      int seat,
      @Nullable String token,
      int grace,
      @Nullable String tournament,
      @Nullable Integer round,
      @Nullable Integer rounds)
      implements Event {
    public Joined(
        String room, int seat, @Nullable String token, int grace, @Nullable String tournament) {
      this(room, seat, token, grace, tournament, null, null);
    }

    public Joined(String room, int seat, @Nullable String token, int grace) {
      this(room, seat, token, grace, null);
    }

    public Joined inRound(int number, int of) {
      return new Joined(room, seat, token, grace, tournament, number, of);
    }
  }

  /**
   * Enough to draw the whole screen.
   *
   * @param opening how many of this game's first moves the room's creator has set, if any
   * @param paused true while the clocks wait for a player, and otherwise left out
   */
  record State(
      String room,
      Status status,
      @Flat View view,
      int ply,
      @Nullable Integer opening,
      int turn,
      List<Player> players,
      Stats stats,
      @Flat Settings settings,
      @Nullable List<Long> clocks,
      @Nullable Boolean paused,
      @Nullable Moved last,
      @Nullable Offered offer,
      @Nullable Over result)
      implements Event {}

  /**
   * {@code forbidden} and {@code choices} are as in {@link View.Nmk}. A move that is told again
   * comes without the first.
   */
  record Moved(
      int ply,
      int seat,
      @Flat Effect effect,
      int turn,
      @Nullable List<Long> clocks,
      @Nullable List<Cell> forbidden,
      @Nullable List<Take> choices)
      implements Event {
    public Moved(int ply, int seat, Effect effect, int turn, @Nullable List<Long> clocks) {
      this(ply, seat, effect, turn, clocks, null, null);
    }

    public Moved forbidding(@Nullable List<Cell> points) {
      return new Moved(ply, seat, effect, turn, clocks, points, choices);
    }
  }

  record Over(@Flat Result result, Stats stats, @Nullable List<Long> clocks) implements Event {}

  record Offered(Offer offer, int seat) implements Event {}

  record Declined(Offer offer, int seat) implements Event {}

  record Withdrawn(Offer offer, int seat) implements Event {}

  /** {@code forfeit} is as in {@link Player}. */
  record Presence(int seat, boolean connected, @Nullable Long forfeit) implements Event {}

  /**
   * A line of chat.
   *
   * @param at milliseconds since 1970, and higher for each line of a room
   * @param heard who gets it now. It is left out of a line that is told again to one who enters.
   */
  record Said(int seat, String name, String text, @Nullable Long at, @Nullable Hearers heard)
      implements Event {
    /** The seats of the other people who get a line, and the number of other spectators. */
    public record Hearers(List<Integer> seats, int spectators) {}
  }

  /** While swap2 waits for a choice, {@code take} is the better side, and the move is for O. */
  record Hinted(@Flat Play play, @Nullable String reason, @Nullable Take take) implements Event {}

  record Recorded(@Flat GameRecord record) implements Event {}

  /** A position that is being studied. Seat 1 is the side that has started. */
  record Position(@Flat View view, int ply, int turn, @Nullable Moved last, @Nullable Result result)
      implements Event {}

  /** The best moves so far, the best first. */
  record Analysis(List<Outlook> lines) implements Event {}

  /**
   * The verdict on one move.
   *
   * @param after how the game stands after it, and how it would go on
   * @param better for a marked move, the line that begins with {@code best}
   */
  record Reviewed(
      int ply,
      @Flat Outlook after,
      Play best,
      @Nullable Slip mark,
      @Nullable String reason,
      @Nullable Outlook better)
      implements Event {}

  /**
   * A position in which the side to move wins by force.
   *
   * @param winIn the moves of both sides until the win
   * @param winning every first move that wins so soon
   */
  record Puzzle(@Flat Transcript game, @WireName("win_in") int winIn, List<Cell> winning)
      implements Event {
    /** The winner's own moves. */
    public int length() {
      return (winIn + 1) / 2;
    }
  }

  /**
   * The verdict on a move that was tried.
   *
   * @param reply the other side's best answer, unless the game is over
   * @param next in a puzzle, a move that wins in time after that answer
   */
  record Tried(boolean good, String reason, @Nullable Play reply, @Nullable Play next)
      implements Event {}

  /** A study has said all. */
  record Done() implements Event {}

  record Games(List<PastGame> games, @Nullable Long next) implements Event {}

  /** The key is told this once. The server keeps only its hash. */
  record Registered(String name, String key) implements Event {}

  @WireName("logged_in")
  record LoggedIn(String name) implements Event {}

  /** A code that gives a key to that name once, within so many seconds. */
  record Shared(String name, String code, int seconds) implements Event {}

  /** A page of the leader board for that {@code kind} of game. */
  record Players(String kind, List<Rated> players, @Nullable Long next) implements Event {
    public record Rated(String name, double rating, double deviation, int games) {}
  }

  /** A player's ratings, and their latest games, the newest first. */
  record Profile(String name, List<Rating> ratings, List<Played> games) implements Event {
    /** {@code level} is the computer's level that is about as strong. */
    public record Rating(String kind, double rating, double deviation, int games, double level) {}

    /** A private game has no {@code room}. {@code rating} is the player's after a rated one. */
    public record Played(
        @Nullable String room,
        int number,
        String kind,
        double points,
        @Nullable Double rating,
        long ended) {}
  }

  record Organized(String tournament, String token) implements Event {}

  /** The token is also that of the entrant's seat in each round. */
  record Entered(String tournament, String name, String token, int grace) implements Event {}

  /**
   * How a tournament stands.
   *
   * @param rounds how many there will be, as far as that is known
   * @param paused whether the next round waits for the organizer
   */
  record Tournament(
      String tournament,
      Table.Stage status,
      Format format,
      @Flat Summary summary,
      TimeControl clock,
      boolean rated,
      int round,
      int rounds,
      boolean paused,
      boolean chat,
      List<Table.Row> players,
      List<Table.Pair> games,
      List<Table.Bye> byes)
      implements Event {}

  record Boards(List<State> boards) implements Event {}

  /** A part of a CSV file. {@code next} is the {@code after} that asks for the part after it. */
  record Exported(String text, @Nullable Integer next) implements Event {}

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
  record Refused(ErrorCode code, String message, @Nullable Ending ending) implements Event {
    /** For a token whose seat is gone: the seat, and the result if its game had one. */
    public record Ending(int seat, @Nullable Result result) {}

    public Refused(ErrorCode code, String message) {
      this(code, message, null);
    }
  }
}
