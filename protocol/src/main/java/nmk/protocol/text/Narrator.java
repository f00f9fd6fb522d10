package nmk.protocol.text;

import java.util.stream.Collectors;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Event;
import nmk.protocol.message.Player;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Status;
import org.jspecify.annotations.Nullable;

/** Tells what happens in a room, as sentences and boards. */
final class Narrator {
  private final Stage stage;

  Narrator(Stage stage) {
    this.stage = stage;
  }

  /** Tells an event that the picture already shows. */
  void tell(Event event, Picture picture) {
    if (event instanceof Event.State state) {
      state(state, picture);
    } else if (event instanceof Event.Moved moved) {
      moved(moved, picture);
    } else if (event instanceof Event.Over over) {
      over(over, picture);
    } else if (event instanceof Event.Offered offered) {
      offered(offered, picture);
    } else if (event instanceof Event.Left left) {
      say(subject(left.seat(), picture) + " has left.");
    }
  }

  void board(Picture picture, @Nullable Cell focus) {
    picture.draw(stage.style(), focus).forEach(stage::say);
  }

  void rooms(Event.Rooms page) {
    page.rooms().forEach(room -> say(Sentences.listing(room)));
    if (page.rooms().isEmpty()) {
      say("There are no public rooms.");
    }
    if (page.next() != null) {
      say("For more, type: list " + page.next());
    }
  }

  /** Names and messages come from other machines, so none is trusted to be plain text. */
  void say(String sentence) {
    stage.say(Printable.of(sentence));
  }

  private void state(Event.State state, Picture picture) {
    if (state.status() == Status.WAITING) {
      stage.invitation(state.room()).forEach(this::say);
      say("Waiting for the other player...");
      return;
    }
    if (state.settings().opponent() == Settings.Against.HUMAN) {
      say(state.players().stream().map(p -> role(p, picture)).collect(Collectors.joining(" ")));
    }
    if (stage.style().labels() || state.ply() > 0) {
      board(picture, null);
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
    return who + " is " + player.symbol() + ".";
  }

  private void moved(Event.Moved moved, Picture picture) {
    if (!picture.plays(moved.seat())) {
      say(picture.name(moved.seat()) + " plays " + Notation.spell((Cell) moved.effect().play()));
    }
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
  }

  private void waiting(int turn, Picture picture) {
    if (turn != Seats.NONE && !picture.isMyTurn() && !picture.isComputersTurn()) {
      say("Waiting for " + picture.name(turn) + "...");
    }
  }

  private void offered(Event.Offered offered, Picture picture) {
    if (picture.plays(offered.seat())) {
      say("Waiting for " + picture.name(Seats.other(offered.seat())) + " to answer...");
    } else {
      say(subject(offered.seat(), picture) + " would like to play again.");
    }
  }

  private static String subject(int seat, Picture picture) {
    return Sentences.opening(picture.name(seat));
  }
}
