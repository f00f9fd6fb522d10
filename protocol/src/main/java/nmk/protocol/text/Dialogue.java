package nmk.protocol.text;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Optional;
import nmk.protocol.json.Envelope;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Offer;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Request;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Stats;
import nmk.protocol.message.Status;
import nmk.protocol.text.Stage.Ending;
import org.jspecify.annotations.Nullable;

/** A person's side of the protocol: lines and events in, requests and text out. */
public final class Dialogue {
  private final Stage stage;
  private final Narrator narrator;
  private long requests;

  /** The one request whose answer has not begun to arrive. */
  private @Nullable Envelope<Request> awaited;

  /** A move that was on its way when the connection broke. */
  private Request.@Nullable Move unconfirmed;

  private Event.@Nullable Joined joined;
  private @Nullable Picture picture;
  private boolean entering;
  private @Nullable String name;
  private @Nullable String fileToSave;
  private @Nullable Ending leaving;

  public Dialogue(Stage stage) {
    this.stage = stage;
    this.narrator = new Narrator(stage);
  }

  public void send(Request request) {
    String id = "\"d" + ++requests + "\"";
    awaited = new Envelope<>(request, id);
    if (request instanceof Request.Watch watch) {
      name = watch.name();
    }
    stage.send(request, id);
  }

  /** Goes back into the room over a new connection. */
  public void reenter() {
    Event.Joined entry = requireNonNull(joined);
    if (awaited != null && awaited.message() instanceof Request.Move move) {
      unconfirmed = move;
    }
    fileToSave = null;
    String token = entry.token();
    send(
        token == null
            ? new Request.Watch(entry.room(), name)
            : new Request.Resume(entry.room(), token));
  }

  /** The room that this person is in, and is not on the way out of. */
  public Optional<Event.Joined> room() {
    return Optional.ofNullable(leaving == null ? joined : null);
  }

  public boolean isInRunningGame() {
    return picture != null && picture.state().status() == Status.PLAYING;
  }

  /** The question that is open, if any. Piped input is read only to answer one. */
  public Optional<String> question() {
    if (isBusy()) {
      return Optional.empty();
    }
    if (picture == null) {
      return Optional.of("> ");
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
    boolean waits = picture != null && picture.isComputersTurn() && picture.plays(1);
    return !waits || Typed.of(line).is("undo", "resign", "quit");
  }

  private boolean isBusy() {
    return awaited != null
        || leaving != null
        || entering
        || (picture != null && picture.isEnding());
  }

  public void hear(String line) {
    Typed typed = Typed.of(line);
    try {
      if (picture != null && picture.playsCard(line)) {
        move(line, picture);
      } else if (typed.is("quit", "exit")) {
        leave(Ending.QUIT);
      } else if (typed.is("help", "?")) {
        (picture == null ? Commands.LOBBY_HELP : Commands.ROOM_HELP).forEach(stage::say);
      } else if (!typed.is("")) {
        Commands.parse(typed, name).ifPresentOrElse(this::send, () -> hearOther(typed));
      }
    } catch (IllegalArgumentException e) {
      narrator.say("That does not work: " + e.getMessage() + ".");
    }
  }

  private void hearOther(Typed typed) {
    if (picture != null) {
      hearInRoom(typed, picture);
    } else if (typed.word().equals("name")) {
      name = new Request.Join(null, typed.rest()).name();
      narrator.say("You are " + name + ".");
    } else {
      narrator.say("That is not a command here. Type play to start a game, or help.");
    }
  }

  private void hearInRoom(Typed typed, Picture picture) {
    Optional<Offer> offer = picture.offerToMe();
    if (typed.word().equals("board")) {
      narrator.board(picture, Notation.parse(typed.rest()).orElse(null));
    } else if (typed.is("leave")) {
      leave(Ending.LEFT);
    } else if (typed.word().equals("save")) {
      save(typed.rest());
    } else if (picture.mayPlayAgain()) {
      if (typed.is("yes", "y")) {
        send(new Request.Again());
      } else if (typed.is("no", "n")) {
        leave(Ending.LEFT);
      }
    } else if (offer.isPresent() && typed.is("yes", "y", "no", "n")) {
      send(typed.is("yes", "y") ? Commands.accepting(offer.get()) : new Request.Decline());
    } else {
      move(typed.line(), picture);
    }
  }

  private void move(String line, Picture picture) {
    picture
        .parseMove(line)
        .ifPresentOrElse(
            play -> send(new Request.Move(play, picture.state().ply() + 1)),
            () -> narrator.say(picture.howToMove(line)));
  }

  private void save(String file) {
    if (file.isEmpty()) {
      throw new IllegalArgumentException("type save FILE, such as save game.json");
    }
    fileToSave = file;
    send(new Request.GetRecord(null, null));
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
    Request answered = null;
    if (awaited != null && answers(awaited, event, id)) {
      answered = awaited.message();
      awaited = null;
    }
    if (leaving != null) {
      whileLeaving(event, id, leaving);
    } else if (event instanceof Refused refusal) {
      refused(refusal, answered);
    } else if (event instanceof Event.Joined entry) {
      entered(entry);
    } else if (event instanceof Event.State state && joined != null) {
      saw(state, joined.seat());
    } else if (event instanceof Event.Recorded recorded && fileToSave != null) {
      narrator.say(stage.save(fileToSave, recorded.record()));
      fileToSave = null;
    } else if (!narrator.tellOutsideRoom(event) && picture != null) {
      receiveInRoom(event, picture);
    }
  }

  /** The game that leaving resigns is neither told nor counted. */
  private void whileLeaving(Event event, @Nullable String id, Ending ending) {
    if (ending == Ending.LEFT
        && event instanceof Refused refusal
        && refusal.code() == ErrorCode.UNAVAILABLE
        && awaited == null) {
      // The seat is still ours, and what happened meanwhile has not been told.
      leaving = null;
      narrator.say(refusal.message());
      send(new Request.Sync());
    } else if (id != null && (event instanceof Event.Left || event instanceof Refused)) {
      finish(ending);
    }
  }

  private static boolean answers(Envelope<Request> request, Event event, @Nullable String id) {
    if (event instanceof Refused refusal && refusal.code() == ErrorCode.TOO_LONG) {
      // The server has skipped the line, and with it the id.
      return true;
    }
    // A move first declines the open offer. Until "moved" it would still seem to be our turn.
    boolean prelude = event instanceof Event.Declined && request.message() instanceof Request.Move;
    return !prelude && Objects.equals(id, request.id());
  }

  private void entered(Event.Joined entry) {
    joined = entry;
    entering = true;
    if (entry.token() != null) {
      stage.seated(entry);
    }
  }

  private void saw(Event.State state, int seat) {
    Event.State before = picture == null ? null : picture.state();
    boolean sameGame = before != null && before.settings().first() == state.settings().first();
    if (sameGame && requireNonNull(before).ply() > state.ply()) {
      narrator.say("The move is taken back.");
    }
    if (before == null) {
      Sentences.specialRule(state.view()).ifPresent(narrator::say);
    }
    entering = false;
    picture = new Picture(state, seat);
    narrator.tell(state, picture);
    Request.Move move = unconfirmed;
    unconfirmed = null;
    if (move != null
        && sameGame
        && picture.isMyTurn()
        && Objects.equals(move.ply(), state.ply() + 1)) {
      send(move);
    }
  }

  private void receiveInRoom(Event event, Picture picture) {
    picture.update(event);
    if (event instanceof Event.Left left
        && (left.seat() == Seats.NONE || picture.plays(left.seat()))) {
      finish(Ending.LEFT);
      return;
    }
    narrator.tell(event, picture);
    boolean noRematch = event instanceof Event.Declined declined && declined.offer() == Offer.AGAIN;
    if (event instanceof Event.Left || noRematch) {
      leave(Ending.LEFT);
    }
  }

  private void refused(Refused refusal, @Nullable Request request) {
    fileToSave = null;
    boolean reentering = request instanceof Request.Resume || request instanceof Request.Watch;
    if (joined == null || (reentering && refusal.code() != ErrorCode.ALREADY_IN_ROOM)) {
      stage.turnedAway(refusal);
    } else if (request instanceof Request.Again
        && refusal.code() == ErrorCode.NOT_PLAYING
        && picture != null
        && picture.mayPlayAgain()) {
      // They left while we were cut off, which no state shows.
      narrator.say("The other player has left.");
      leave(Ending.LEFT);
    } else {
      boolean illegal = refusal.code() == ErrorCode.ILLEGAL_MOVE && request instanceof Request.Move;
      narrator.say(illegal ? Sentences.NOT_ALLOWED : refusal.message());
    }
  }
}
