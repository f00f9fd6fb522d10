package nmk.protocol.text;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import nmk.protocol.board.Notation;
import nmk.protocol.message.Event;
import nmk.protocol.message.Listing;
import nmk.protocol.message.Offer;
import nmk.protocol.message.PastGame;
import nmk.protocol.message.Player;
import nmk.protocol.message.Result;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Stats;
import nmk.protocol.message.Summary;
import org.jspecify.annotations.Nullable;

/** The fixed wording of the game. */
public final class Sentences {
  public static final String WELCOME = "Welcome to tic-tac-toe++";
  static final String THANKS = "Thanks for playing tic-tac-toe++";
  static final String NOT_ALLOWED = "That move is not allowed. Try again.";
  static final String PLAY_AGAIN = "Would you like to play again? ";

  private Sentences() {}

  public static String outcome(Result result, IntFunction<String> names) {
    if (result.winner() == Seats.NONE) {
      return switch (result.reason()) {
        case ABANDONED -> "The game was abandoned.";
        case TIME ->
            "Time ran out, but the other player could no longer make a line. The game is a draw.";
        default -> "The game is a draw.";
      };
    }
    String winner = opening(names.apply(result.winner()));
    String loser = opening(names.apply(Seats.other(result.winner())));
    return switch (result.reason()) {
      case LINE -> winner + " wins with " + result.length() + " symbols!";
      case CARDS -> winner + " wins with more cards!";
      case RESIGN -> loser + " resigns. " + winner + " wins!";
      case TIME -> loser + " is out of time. " + winner + " wins!";
      case ABANDONED -> loser + " did not come back. " + winner + " wins!";
      case FOUL -> loser + " has made a foul. " + winner + " wins!";
      default -> winner + " wins!";
    };
  }

  static String plays(String name, Event.Moved move, Notation notation) {
    return name + " plays " + notation.spell(move.effect().play());
  }

  static String waitingFor(String name) {
    return "Waiting for " + name + "...";
  }

  /** Another player's offer. */
  static String offer(Event.Offered offered, Picture picture) {
    String wish =
        switch (offered.offer()) {
          case AGAIN -> " would like to play again.";
          case UNDO ->
              picture.hasFreshChoice()
                  ? " asks to go back to before the choice of sides."
                  : " asks to take a move back.";
          case DRAW -> " offers a draw.";
        };
    boolean asksMe = offered.offer() != Offer.AGAIN && picture.offerToMe().isPresent();
    return opening(picture.name(offered.seat())) + wish + (asksMe ? " Type yes or no." : "");
  }

  static String count(long number, String thing) {
    return number + " " + thing + (number == 1 ? "" : "s");
  }

  /** For a game whose first moves were not the players' own. */
  static Optional<String> presetMoves(@Nullable Integer opening) {
    return Optional.ofNullable(opening)
        .map(count -> count == 1 ? "move" : count + " moves")
        .map(moves -> "The room's creator set the first " + moves + " of this game.");
  }

  /** How long a seat is kept, in round terms. */
  public static String span(Duration time) {
    long seconds = time.plusMillis(999).toSeconds();
    return seconds < 120 ? count(seconds, "second") : count(seconds / 60, "minute");
  }

  /** A seat may be empty, so a player's place in the list says nothing. */
  static String name(List<Player> players, int seat) {
    for (Player player : players) {
      if (player.seat() == seat) {
        return player.name();
      }
    }
    return Seats.name(seat);
  }

  private static String title(Summary game, @Nullable Integer opening) {
    return opening == null
        ? game.title()
        : game.title() + " (opening: " + opening + (opening == 1 ? " move set)" : " moves set)");
  }

  static List<String> summary(Stats stats, IntFunction<String> names) {
    return List.of(
        THANKS,
        "total games : " + stats.games(),
        names.apply(1) + " wins : " + stats.wins().get(0),
        names.apply(2) + " wins : " + stats.wins().get(1),
        "draws : " + stats.draws(),
        "best win : " + (stats.best() == 0 ? "none" : stats.best() + " symbols"));
  }

  static String listing(PastGame game) {
    Result result = Result.of(game.winner(), game.reason());
    String outcome =
        game.reason() == Result.Reason.LINE
            ? opening(name(game.players(), game.winner())) + " wins."
            : outcome(result, seat -> name(game.players(), seat));
    String day =
        LocalDate.ofInstant(Instant.ofEpochSecond(game.ended()), ZoneOffset.UTC).toString();
    return String.join(
        "  ",
        day,
        game.room() + " " + game.number(),
        title(game.summary(), game.opening()),
        names(game.players()),
        game.ply() + " moves",
        outcome);
  }

  static String clocks(List<Long> millis, IntFunction<String> names) {
    return "time : "
        + names.apply(1)
        + " "
        + time(millis.get(0))
        + ", "
        + names.apply(2)
        + " "
        + time(millis.get(1));
  }

  static String time(long millis) {
    long seconds = (millis + 999) / 1000;
    return seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60;
  }

  private static String names(List<Player> players) {
    return players.stream().map(Player::name).collect(Collectors.joining(" and "));
  }

  public static String listing(Listing room) {
    String players = names(room.players());
    String status = room.status().name().toLowerCase(Locale.ROOT);
    return room.room()
        + "  "
        + title(room.summary(), room.opening())
        + "  "
        + status
        + "  "
        + players;
  }

  /** A name at the start of a sentence. A name that a person chose is left as they wrote it. */
  static String opening(String name) {
    boolean stock = List.of(Seats.name(1), Seats.name(2), Seats.COMPUTER).contains(name);
    return stock ? Character.toUpperCase(name.charAt(0)) + name.substring(1) : name;
  }
}
