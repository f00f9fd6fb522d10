package nmk.protocol.text;

import java.util.List;
import nmk.protocol.message.Event.Said.Hearers;
import nmk.protocol.message.Player;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Status;

/** Tells the sender of a line of chat whom it has not reached. */
final class Hearing {
  private Hearing() {}

  /** Empty if the line has reached everybody whom its sender would expect. */
  static List<String> gaps(int sender, Hearers heard, Picture picture) {
    Status status = picture.state().status();
    if (sender == Seats.NONE && status == Status.PLAYING) {
      return List.of("The players do not hear spectators during a game. " + others(heard));
    }
    if (sender != Seats.NONE && status == Status.WAITING && heard.spectators() == 0) {
      return List.of("Nobody else is here yet. Whoever comes gets the recent lines.");
    }
    boolean twoPeople = picture.state().settings().opponent() == Settings.Against.HUMAN;
    return picture.state().players().stream()
        .filter(player -> twoPeople || player.seat() == 1)
        .filter(player -> player.seat() != sender && !heard.seats().contains(player.seat()))
        .map(Hearing::absence)
        .toList();
  }

  private static String others(Hearers heard) {
    return switch (heard.spectators()) {
      case 0 -> "Nobody else is watching.";
      case 1 -> "One other spectator heard you.";
      default -> heard.spectators() + " other spectators heard you.";
    };
  }

  private static String absence(Player player) {
    return Sentences.opening(player.name())
        + (Picture.hasLeft(player)
            ? " has left, and does not get that line."
            : " is away, and gets that line on coming back.");
  }
}
