package nmk.protocol.text;

import java.util.Optional;
import nmk.protocol.message.Cell;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Request;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Stats;
import nmk.protocol.text.Stage.Ending;
import org.jspecify.annotations.Nullable;

/** A person's side of the protocol: lines and events in, requests and text out. */
public final class Dialogue {
  private final Stage stage;
  private final Narrator narrator;
  private long requests;

  /** The id of the one request whose answer has not begun to arrive. */
  private @Nullable String awaited;

  private Event.@Nullable Joined joined;
  private @Nullable Picture picture;
  private @Nullable RoomChoice choice;
  private @Nullable Ending leaving;

  public Dialogue(Stage stage) {
    this.stage = stage;
    this.narrator = new Narrator(stage);
  }

  public void greet() {
    stage.say(Sentences.WELCOME);
  }

  public void send(Request request) {
    awaited = "\"d" + ++requests + "\"";
    stage.send(request, awaited);
  }

  public void choose(RoomChoice choice) {
    this.choice = choice;
    send(new Request.ListRooms(null));
  }

  public boolean isInRoom() {
    return joined != null;
  }

  /** The question that is open, if any. Piped input is read only to answer one. */
  public Optional<String> question() {
    if (isBusy()) {
      return Optional.empty();
    }
    if (picture == null) {
      return Optional.of(choice == null ? "> " : "Which room? ");
    }
    if (picture.isMyTurn()) {
      return Optional.of(Printable.of(picture.name(picture.state().turn())) + " input : ");
    }
    return picture.mayPlayAgain() ? Optional.of(Sentences.PLAY_AGAIN) : Optional.empty();
  }

  /** Whether a line that was typed unasked can be heard now, or has to wait. */
  public boolean canHear(String line) {
    if (isBusy()) {
      return false;
    }
    return picture == null || !picture.isComputersTurn() || Typed.of(line).is("resign", "quit");
  }

  private boolean isBusy() {
    boolean entering = joined != null && picture == null;
    return awaited != null
        || leaving != null
        || entering
        || (picture != null && picture.isEnding());
  }

  public void hear(String line) {
    Typed typed = Typed.of(line);
    if (typed.is("")) {
      return;
    }
    if (typed.is("quit", "exit")) {
      leave(Ending.QUIT);
    } else if (typed.is("help", "?")) {
      help();
    } else if (choice != null) {
      choice.pick(typed).ifPresentOrElse(this::enter, this::help);
    } else if (!obey(typed)) {
      if (picture == null) {
        narrator.say("That is not a command here. Type play to start a game, or help.");
      } else {
        hearInRoom(typed, picture);
      }
    }
  }

  private void help() {
    if (choice != null) {
      narrator.say("Type a number or a code from the list, or quit.");
    } else {
      (picture == null ? Commands.LOBBY_HELP : Commands.ROOM_HELP).forEach(stage::say);
    }
  }

  private boolean obey(Typed typed) {
    try {
      Optional<Request> request = Commands.parse(typed);
      request.ifPresent(this::send);
      return request.isPresent();
    } catch (IllegalArgumentException e) {
      narrator.say("That does not work: " + e.getMessage() + ".");
      return true;
    }
  }

  private void hearInRoom(Typed typed, Picture picture) {
    if (typed.word().equals("board")) {
      narrator.board(picture, Notation.parse(typed.rest()).orElse(null));
    } else if (picture.mayPlayAgain()) {
      if (typed.is("yes", "y")) {
        send(new Request.Again());
      } else if (typed.is("no", "n")) {
        leave(Ending.LEFT);
      }
    } else {
      Optional<Cell> cell = Notation.parse(typed.line());
      if (cell.isPresent()) {
        send(new Request.Move(cell.get(), picture.state().ply() + 1));
      } else {
        narrator.say(
            Notation.doubt(typed.line()).orElse("Type a move such as A1 or r 0 c 0, or help."));
      }
    }
  }

  private void enter(Request request) {
    choice = null;
    send(request);
  }

  private void leave(Ending ending) {
    leaving = ending;
    if (joined == null) {
      finish(ending);
    } else {
      send(new Request.Leave());
    }
  }

  private void finish(Ending ending) {
    summarize();
    joined = null;
    picture = null;
    leaving = null;
    stage.ended(ending);
  }

  /** Says goodbye, with the games that were finished so far. */
  public void summarize() {
    Stats stats = picture == null ? Stats.NONE : picture.state().stats();
    Sentences.summary(stats, picture == null ? Seats::name : picture::name).forEach(narrator::say);
  }

  public void receive(Event event, @Nullable String id) {
    boolean answer = id != null && id.equals(awaited);
    if (answer) {
      awaited = null;
    }
    if (leaving != null) {
      // The game that leaving resigns is neither told nor counted.
      if (id != null && (event instanceof Event.Left || event instanceof Refused)) {
        finish(leaving);
      }
    } else if (event instanceof Refused refusal) {
      refused(refusal);
    } else if (event instanceof Event.Closing) {
      narrator.say("The server is shutting down.");
    } else if (event instanceof Event.Joined entry) {
      joined = entry;
      picture = null;
    } else if (event instanceof Event.Rooms page) {
      listed(page);
    } else if (event instanceof Event.State state && joined != null) {
      picture = new Picture(state, joined.seat());
      narrator.tell(state, picture);
    } else if (picture != null) {
      receiveInRoom(event, picture);
    }
  }

  private void receiveInRoom(Event event, Picture picture) {
    picture.update(event);
    if (event instanceof Event.Left left && picture.plays(left.seat())) {
      finish(Ending.LEFT);
      return;
    }
    narrator.tell(event, picture);
    if (event instanceof Event.Left) {
      leave(Ending.LEFT);
    }
  }

  private void listed(Event.Rooms page) {
    if (choice == null) {
      narrator.rooms(page);
    } else {
      choice.offer(page, narrator::say).ifPresent(this::enter);
    }
  }

  private void refused(Refused refusal) {
    if (joined == null) {
      stage.turnedAway(refusal);
    } else {
      boolean illegal = refusal.code() == ErrorCode.ILLEGAL_MOVE;
      narrator.say(illegal ? Sentences.NOT_ALLOWED : refusal.message());
    }
  }
}
