package nmk.protocol.text;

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
    } else if (event instanceof Event.Declined declined) {
      declined(declined, picture);
    } else if (event instanceof Event.Presence presence) {
      say(
          subject(presence.seat(), picture)
              + (presence.connected()
                  ? " is back."
                  : " has lost the connection. The seat is kept for a while."));
    } else if (event instanceof Event.Said said) {
      say("<" + said.name() + (said.seat() == Seats.NONE ? ", watching> " : "> ") + said.text());
    } else if (event instanceof Event.Hinted hinted) {
      String reason = hinted.reason() == null ? "" : " (" + hinted.reason() + ")";
      say("hint : " + Notation.spell(hinted.play()) + reason);
    } else if (event instanceof Event.Left left) {
      say(subject(left.seat(), picture) + " has left.");
    }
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
    if (event instanceof Event.Rooms page) {
      page(
          page.rooms().stream().map(Sentences::listing).toList(),
          "public rooms",
          "list",
          page.next());
    } else if (event instanceof Event.Games page) {
      page(
          page.games().stream().map(Sentences::listing).toList(),
          "finished games",
          "history",
          page.next());
    } else if (event instanceof Event.Recorded recorded) {
      record(recorded.record());
    } else if (event instanceof Event.Closing closing) {
      say(
          closing.reason() == Event.Closing.Reason.REPLACED
              ? "Another connection has taken over your seat."
              : "The server is shutting down, or is handing your game to another.");
    } else {
      return false;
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
    IntFunction<String> names =
        seat ->
            seat <= game.players().size() ? game.players().get(seat - 1).name() : Seats.name(seat);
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
    return who
        + " is "
        + Sentences.side(player.symbol())
        + (player.connected() ? "." : ", and is away.");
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
