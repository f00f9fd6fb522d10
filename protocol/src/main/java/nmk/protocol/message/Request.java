package nmk.protocol.message;

import static java.util.Objects.requireNonNullElse;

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
      if (settings.isRated()) {
        checkFairness(settings, moves);
      }
    }

    private static void checkFairness(Settings settings, @Nullable List<Play> moves) {
      if (settings.opponent() == Settings.Against.SELF) {
        throw new IllegalArgumentException("a rated game needs an opponent");
      }
      if ((moves != null && !moves.isEmpty())
          || settings.seed() != null
          || settings.think() != Settings.DEFAULT.think()) {
        throw new IllegalArgumentException("a rated game has no preset moves, seed or think");
      }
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
   * Work for the computer that needs no room. It replaces the sender's last, and ends in "done".
   */
  sealed interface Study extends Request {}

  /** The position, and then so many best {@code lines} as they deepen for {@code think} ms. */
  record Analyze(@Flat Transcript game, @Nullable Integer lines, @Nullable Integer think)
      implements Study {
    public static final int MOST_LINES = 10;
    public static final int MOST_MILLIS = 30_000;

    public Analyze {
      Checks.range("lines", requireNonNullElse(lines, 0), 0, MOST_LINES);
      Checks.range("think", requireNonNullElse(think, 1), 1, MOST_MILLIS);
    }
  }

  /** Judges each move. The first {@code opening} moves are never marked. */
  record Review(@Flat Transcript game, @Nullable Integer opening) implements Study {
    public static final int MOST_MOVES = 1000;

    public Review {
      Checks.range("the number of moves in a review", game.moves().size(), 0, MOST_MOVES);
    }

    /** The moves that were preset, or were placed for either side under swap2, are the opening. */
    public static Review of(GameRecord game) {
      int placed =
          game.moves().stream()
              .filter(move -> move.choices() != null)
              .mapToInt(Event.Moved::ply)
              .max()
              .orElse(0);
      return new Review(
          Transcript.of(game), Math.max(placed, requireNonNullElse(game.opening(), 0)));
    }
  }

  /** A position in which the side to move wins by force with its move number {@code length}. */
  record Puzzle(@Flat Setup setup, int length, @Nullable Long seed) implements Study {
    public static final int SHORTEST = 2;
    public static final int USUAL = 3;
    public static final int LONGEST = 10;

    public Puzzle {
      Checks.range("length", length, SHORTEST, LONGEST);
      if (!(setup instanceof Setup.Nmk)) {
        throw new IllegalArgumentException("puzzles are for K in a row");
      }
    }
  }

  /**
   * Judges the last of the moves. With {@code within}, its side has to win by force in so many
   * moves, this one included.
   */
  record Try(@Flat Transcript game, @Nullable Integer within) implements Study {
    public Try {
      if (game.moves().isEmpty()) {
        throw new IllegalArgumentException("moves must end with the move that is tried");
      }
      if (within != null && !(game.setup() instanceof Setup.Nmk)) {
        throw new IllegalArgumentException("within is for K in a row");
      }
      Checks.range("within", requireNonNullElse(within, 1), 1, Puzzle.LONGEST);
    }
  }

  /** Reads a game from the text of a file. */
  record Load(String text) implements Study {}

  /** Ends the sender's study. */
  record Stop() implements Request {}

  /** About registered players and their ratings. */
  sealed interface OfPlayers extends Request {}

  record Register(String name) implements OfPlayers {
    public Register {
      name = Checks.text("name", name, MAX_NAME);
    }
  }

  record Login(String name, String key) implements OfPlayers {}

  /** Asks for a code with which another device can {@link Claim} the sender's name. */
  record Share() implements OfPlayers {}

  record Claim(String code) implements OfPlayers {}

  /** The leader board of that kind of game, from the place after {@code after}. */
  record Ratings(@Flat Setup setup, @Nullable Long after) implements OfPlayers {
    public Ratings {
      Checks.range("after", requireNonNullElse(after, 0L), 0, Integer.MAX_VALUE);
    }
  }

  /** By default the sender's own. */
  record Profile(@Nullable String name) implements OfPlayers {}

  /** What the operator, who has the server's {@code key}, does to the player with that name. */
  record Administer(String key, Deed action, String name, @Nullable String to)
      implements OfPlayers {
    public enum Deed {
      RENAME,
      REMOVE,
      REPLACE_KEY
    }

    public Administer {
      to = Checks.name(to);
      if ((action == Deed.RENAME) != (to != null)) {
        throw new IllegalArgumentException("to is the new name, and is for rename alone");
      }
    }
  }

  record Organize(
      Format format,
      @Nullable Integer rounds,
      @Flat Setup setup,
      @Nullable TimeControl clock,
      boolean rated)
      implements Request {
    public static final int MOST_ROUNDS = 30;

    public Organize {
      Checks.range("rounds", requireNonNullElse(rounds, 1), 1, MOST_ROUNDS);
      if (rounds != null && format == Format.ROUND_ROBIN) {
        throw new IllegalArgumentException("a round robin has as many rounds as it needs");
      }
    }
  }

  /** About the tournament with that code. */
  sealed interface OfATournament extends Request {
    String tournament();
  }

  /** With a {@code token}, an entrant comes back. */
  record Enter(String tournament, @Nullable String name, @Nullable String token)
      implements OfATournament {
    public Enter {
      name = Checks.name(name);
    }
  }

  /** The sender withdraws, and gives up its game if it has one. */
  record Retire(String tournament) implements OfATournament {}

  record Start(String tournament, String token) implements OfATournament {}

  /** {@code round} chooses whose games are listed. With {@code follow}, changes are pushed. */
  record Standings(String tournament, @Nullable Integer round, boolean follow)
      implements OfATournament {}

  /** The games that are running. */
  record Boards(String tournament) implements OfATournament {}

  /** A CSV file. The results come a round at a time, from the one after round {@code after}. */
  record Export(String tournament, Sheet sheet, @Nullable Integer after) implements OfATournament {
    public enum Sheet {
      TABLE,
      RESULTS
    }

    public Export {
      Checks.range("after", requireNonNullElse(after, 0), 0, Integer.MAX_VALUE - 1);
    }
  }

  /**
   * What the organizer does.
   *
   * @param name the entrant to remove, or whose game is corrected
   * @param round of that game; by default the entrant's latest with a result
   * @param points that the entrant is to have from it: 0, 0.5 or 1
   * @param level of the computer that is to be entered
   */
  record Direct(
      String tournament,
      String token,
      Order action,
      @Nullable String name,
      @Nullable Integer round,
      @Nullable Double points,
      @Nullable Double level)
      implements OfATournament {
    public enum Order {
      PAUSE,
      GO_ON,
      CHAT_OFF,
      CHAT_ON,
      REMOVE,
      CORRECT,
      ADD_COMPUTER,
      FINISH
    }

    public Direct {
      if (name == null && (action == Order.REMOVE || action == Order.CORRECT)) {
        throw new IllegalArgumentException("name must say which entrant is meant");
      }
      if (action == Order.CORRECT
          && !List.of(0.0, 0.5, 1.0).contains(requireNonNullElse(points, -1.0))) {
        throw new IllegalArgumentException("points must be 0, 0.5 or 1");
      }
      if (action == Order.ADD_COMPUTER) {
        level = Levels.checked(requireNonNullElse(level, Settings.DEFAULT.level()));
      }
    }
  }

  /**
   * The server whose lease is {@code epoch} speaks on this connection, for a client at that
   * address, who may be logged in as that {@code player}.
   */
  record Relay(String key, String from, @Nullable Long epoch, @Nullable Long player)
      implements Request {}
}
