package nmk.protocol.text;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nmk.protocol.message.Levels;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Request;

/** What the organizer of a tournament can type, and the requests that it stands for. */
public record Orders(String tournament, String token) {
  public static final List<String> HELP =
      List.of(
          "start                  begin the first round; the others follow by themselves",
          "pause, go              hold the next round back; let it begin",
          "table                  the table, and this round's games",
          "invite                 show the code and the links again",
          "computer LEVEL         enter the computer, at a level from 1 to 5",
          "remove NAME            take an entrant out for good",
          "correct NAME POINTS    give 0, 0.5 or 1 for NAME's latest finished game",
          "                       for an earlier one, add: round 2",
          "chat off, chat on      forbid or allow the entrants' chat",
          "finish                 make this round the last",
          "export [FOLDER]        save the table, the results and the games",
          "quit                   go; an unfinished tournament can be taken up again");

  private static final Pattern CORRECTION =
      Pattern.compile("(?i)(.+?)\\s++(0|1|0?[.,]5|1/2|½)(?:\\s++round\\s++(\\d{1,4}))?");

  /**
   * The request for a line.
   *
   * @throws IllegalArgumentException with the reason, if the line is no order
   */
  public Request parse(String line) {
    Typed typed = Typed.of(line);
    String whole = (typed.word() + " " + typed.rest().toLowerCase(Locale.ROOT)).strip();
    return switch (whole) {
      case "start" -> new Request.Start(tournament, token);
      case "table", "standings" -> new Request.Standings(tournament, null, /* follow= */ false);
      case "pause" -> order(Request.Direct.Order.PAUSE);
      case "go", "go on" -> order(Request.Direct.Order.GO_ON);
      case "chat off" -> order(Request.Direct.Order.CHAT_OFF);
      case "chat on" -> order(Request.Direct.Order.CHAT_ON);
      case "finish" -> order(Request.Direct.Order.FINISH);
      case "remove" -> throw new IllegalArgumentException("type remove NAME");
      default -> withArguments(typed);
    };
  }

  private Request withArguments(Typed typed) {
    return switch (typed.word()) {
      case "remove" ->
          new Request.Direct(
              tournament, token, Request.Direct.Order.REMOVE, typed.rest(), null, null, null);
      case "computer" -> {
        Double level = typed.rest().isEmpty() ? null : Levels.parse(typed.rest());
        yield new Request.Direct(
            tournament, token, Request.Direct.Order.ADD_COMPUTER, null, null, null, level);
      }
      case "correct" -> correction(typed.rest());
      case "chat" -> throw new IllegalArgumentException("type chat off or chat on");
      default ->
          throw new IllegalArgumentException(
              Printable.quote(typed.line().strip()) + " is none of the commands that help lists");
    };
  }

  private Request correction(String words) {
    Matcher parts = CORRECTION.matcher(words);
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          "type correct NAME POINTS, with 0, 0.5 or 1, as in: correct Ann 1 round 2");
    }
    double points = parts.group(2).matches("[01]") ? Integer.parseInt(parts.group(2)) : 0.5;
    Integer round = parts.group(3) == null ? null : Integer.valueOf(parts.group(3));
    return new Request.Direct(
        tournament, token, Request.Direct.Order.CORRECT, parts.group(1), round, points, null);
  }

  private Request order(Request.Direct.Order action) {
    return new Request.Direct(tournament, token, action, null, null, null, null);
  }
}
