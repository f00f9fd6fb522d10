package nmk.protocol.text;

import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import nmk.protocol.message.Listing;
import nmk.protocol.message.Player;
import nmk.protocol.message.Result;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Stats;

/** The fixed wording of the game. */
final class Sentences {
  static final String WELCOME = "Welcome to tic-tac-toe++";
  static final String NOT_ALLOWED = "That move is not allowed. Try again.";
  static final String PLAY_AGAIN = "Would you like to play again? ";

  private Sentences() {}

  static String outcome(Result result, IntFunction<String> names) {
    if (result.winner() == Seats.NONE) {
      return "The game is a draw.";
    }
    String winner = opening(names.apply(result.winner()));
    String loser = opening(names.apply(Seats.other(result.winner())));
    return switch (result.reason()) {
      case LINE -> winner + " wins with " + result.length() + " symbols!";
      case RESIGN -> loser + " resigns. " + winner + " wins!";
      default -> winner + " wins!";
    };
  }

  static List<String> summary(Stats stats, IntFunction<String> names) {
    return List.of(
        "Thanks for playing tic-tac-toe++",
        "total games : " + stats.games(),
        names.apply(1) + " wins : " + stats.wins().get(0),
        names.apply(2) + " wins : " + stats.wins().get(1),
        "draws : " + stats.draws(),
        "best win : " + (stats.best() == 0 ? "none" : stats.best() + " symbols"));
  }

  static String listing(Listing room) {
    String players = room.players().stream().map(Player::name).collect(Collectors.joining(" and "));
    String status = room.status().name().toLowerCase(Locale.ROOT);
    return room.room() + "  " + room.summary().title() + "  " + status + "  " + players;
  }

  /** A name at the start of a sentence. A name that a person chose is left as they wrote it. */
  static String opening(String name) {
    boolean stock = List.of(Seats.name(1), Seats.name(2), Seats.COMPUTER).contains(name);
    return stock ? Character.toUpperCase(name.charAt(0)) + name.substring(1) : name;
  }
}
