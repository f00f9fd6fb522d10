package nmk.protocol.text;

import java.time.Duration;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Event;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Offer;
import nmk.protocol.message.Player;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Status;
import org.jspecify.annotations.Nullable;

/** Tells what happens in a room, as sentences and boards. */
final class Narrator {
  private final Stage stage;
  private final Streak streak = new Streak();

  /** The time of the latest line of chat that was shown in this room. */
  private long chatShownUntil;

  Narrator(Stage stage) {
    this.stage = stage;
  }

  /** Tells an event that the picture already shows. */
  void tell(Event event, Picture picture) {
    switch (event) {
      case Event.State state -> state(state, picture);
      case Event.Moved moved -> moved(moved, picture);
      case Event.Over over -> over(over, picture);
      case Event.Offered offered -> offered(offered, picture);
      case Event.Declined declined -> declined(declined, picture);
      case Event.Withdrawn withdrawn ->
          say(subject(withdrawn.seat(), picture) + " withdraws the offer.");
      case Event.Presence presence ->
          say(
              subject(presence.seat(), picture)
                  + (presence.connected()
                      ? " is back."
                      : " has lost the connection." + seatKept(presence.forfeit())));
      case Event.Said said -> said(said);
      case Event.Hinted hinted -> {
        String reason = hinted.reason() == null ? "" : " (" + hinted.reason() + ")";
        say("hint : " + Notation.spell(hinted.play()) + reason);
      }
      case Event.Left left -> say(subject(left.seat(), picture) + " has left.");
      default -> {}
    }
  }

  /** Tells what a person should know on entering, and would not see on the board. */
  void introduce(Event.State state) {
    chatShownUntil = 0;
    streak.clear();
    Sentences.specialRule(state.view()).ifPresent(this::say);
    Sentences.presetMoves(state.opening()).ifPresent(this::say);
  }

  /** Tells what a new state means, where the state alone does not show it. */
  void tellChange(Picture before, Picture now) {
    Event.State old = before.state();
    if (old.status() != Status.WAITING && now.state().status() == Status.WAITING) {
      say(
          "The game has no result, and the seat is open again."
              + (old.stats().games() > 0 ? " The score starts anew." : ""));
    } else if (now.continues(before) && old.ply() > now.state().ply()) {
      say("The move is taken back.");
    } else if (before.isPaused() && !now.isPaused() && now.state().status() == Status.PLAYING) {
      say("The clocks are running.");
    }
  }

  /** The question about a rematch needs no repeating, since it is the prompt. */
  void repeatOffer(Picture picture) {
    Event.Offered offer = picture.state().offer();
    if (offer != null && picture.offerToMe().isPresent()) {
      offered(offer, picture);
    }
  }

  private void said(Event.Said said) {
    Long at = said.at();
    boolean toldAgain = said.heard() == null;
    if (toldAgain && at != null && at <= chatShownUntil) {
      return;
    }
    chatShownUntil = at == null ? chatShownUntil : at;
    say("<" + said.name() + (said.seat() == Seats.NONE ? ", watching> " : "> ") + said.text());
  }

  private static String seatKept(@Nullable Long millis) {
    return millis == null
        ? ""
        : " The seat is kept for " + Sentences.span(Duration.ofMillis(millis)) + ".";
  }

  void board(Picture picture, @Nullable Cell focus) {
    picture.draw(stage.style(), focus).forEach(stage::say);
    List<Long> clocks = picture.state().clocks();
    if (clocks != null) {
      say(Sentences.clocks(clocks, picture::name));
    }
  }

  /** Returns false for an event that only makes sense in a room. */
  boolean tellOutsideRoom(Event event) {
    switch (event) {
      case Event.Rooms page ->
          page(
              page.rooms().stream().map(Sentences::listing).toList(),
              "public rooms",
              "list",
              page.next());
      case Event.Games page ->
          page(
              page.games().stream().map(Sentences::listing).toList(),
              "finished games",
              "history",
              page.next());
      case Event.Recorded recorded -> record(recorded.record());
      case Event.Closing closing ->
          say(
              closing.reason() == Event.Closing.Reason.REPLACED
                  ? "Another connection has taken over your seat."
                  : "The server is shutting down, or is handing your game to another.");
      default -> {
        return false;
      }
    }
    return true;
  }

  private void page(List<String> lines, String what, String command, @Nullable Long next) {
    lines.forEach(this::say);
    if (lines.isEmpty()) {
      say("There are no " + what + ".");
    }
    if (next != null) {
      say("For more, type: " + command + " " + next);
    }
  }

  private void record(GameRecord game) {
    IntFunction<String> names = seat -> Sentences.name(game.players(), seat);
    Sentences.presetMoves(game.opening()).ifPresent(this::say);
    for (Event.Moved move : game.moves()) {
      say(move.ply() + ". " + Sentences.plays(names.apply(move.seat()), move));
    }
    say(game.result() == null ? "The game is not over." : Sentences.outcome(game.result(), names));
  }

  /** Names and messages come from other machines, so none is trusted to be plain text. */
  void say(String sentence) {
    stage.say(Printable.of(sentence));
  }

  private void state(Event.State state, Picture picture) {
    if (state.status() == Status.WAITING) {
      stage.invitation(Printable.of(state.room())).forEach(stage::say);
      say("Waiting for the other player...");
      return;
    }
    if (state.settings().opponent() == Settings.Against.HUMAN) {
      say(state.players().stream().map(p -> role(p, picture)).collect(Collectors.joining(" ")));
    }
    if (stage.style().labels() || !picture.isBlank()) {
      board(picture, null);
    }
    if (picture.isPaused()) {
      say("The clocks wait until both players are here.");
    }
    if (state.result() != null) {
      say(Sentences.outcome(state.result().result(), picture::name));
    }
    if (state.offer() != null) {
      offered(state.offer(), picture);
    }
    waiting(state.turn(), picture);
  }

  private static String role(Player player, Picture picture) {
    String who = Sentences.opening(player.name()) + (picture.plays(player.seat()) ? " (you)" : "");
    String role = who + " is " + Sentences.side(player.symbol());
    if (Picture.hasLeft(player)) {
      return role + ", and has left.";
    }
    return role + (player.connected() ? "." : ", and is away." + seatKept(player.forfeit()));
  }

  private void moved(Event.Moved moved, Picture picture) {
    if (!picture.plays(moved.seat())) {
      say(Sentences.plays(picture.name(moved.seat()), moved));
    }
    picture.flips().ifPresent(this::say);
    // The last board waits for "over", which brings the line to mark.
    if (moved.turn() != Seats.NONE) {
      board(picture, null);
      waiting(moved.turn(), picture);
    }
  }

  private void over(Event.Over over, Picture picture) {
    Event.Moved last = picture.state().last();
    if (last != null && last.turn() == Seats.NONE) {
      board(picture, null);
    }
    say(Sentences.outcome(over.result(), picture::name));
    Settings settings = picture.state().settings();
    // A script reads a pipe or plain output, and expects no advice.
    boolean forAPerson = stage.style().labels() && !stage.readsOnRequest();
    if (forAPerson && settings.opponent() == Settings.Against.COMPUTER && picture.plays(1)) {
      streak
          .note(over.stats().games(), over.result().winner(), settings.level())
          .ifPresent(this::say);
    }
  }

  private void waiting(int turn, Picture picture) {
    if (turn != Seats.NONE && !picture.isMyTurn() && !picture.isComputersTurn()) {
      say("Waiting for " + picture.name(turn) + "...");
    }
  }

  private void offered(Event.Offered offered, Picture picture) {
    if (picture.plays(offered.seat())) {
      say("Waiting for " + picture.name(Seats.other(offered.seat())) + " to answer...");
      return;
    }
    String wish =
        switch (offered.offer()) {
          case AGAIN -> " would like to play again.";
          case UNDO -> " asks to take a move back.";
          case DRAW -> " offers a draw.";
        };
    boolean asksMe = offered.offer() != Offer.AGAIN && picture.offerToMe().isPresent();
    say(subject(offered.seat(), picture) + wish + (asksMe ? " Type yes or no." : ""));
  }

  private void declined(Event.Declined declined, Picture picture) {
    if (!picture.plays(declined.seat())) {
      String what =
          switch (declined.offer()) {
            case AGAIN -> "a rematch";
            case UNDO -> "the undo";
            case DRAW -> "the draw";
          };
      say(subject(declined.seat(), picture) + " declines " + what + ".");
    }
  }

  private static String subject(int seat, Picture picture) {
    return Sentences.opening(picture.name(seat));
  }
}
