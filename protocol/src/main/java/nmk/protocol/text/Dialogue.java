package nmk.protocol.text;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Optional;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Offer;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Request;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Stats;
import nmk.protocol.message.Status;
import nmk.protocol.text.Exchange.Sent;
import nmk.protocol.text.Stage.Ending;
import org.jspecify.annotations.Nullable;

/** A person's side of the protocol: lines and events in, requests and text out. */
public final class Dialogue {
  private final Stage stage;
  private final Narrator narrator;
  private final LineTranslator translator;
  private final Exchange exchange;

  /** A move that was on its way when the connection broke. */
  private Request.@Nullable Move unconfirmed;

  private Event.@Nullable Joined joined;
  private @Nullable Picture picture;
  private boolean entering;
  private @Nullable String spectatorName;
  private @Nullable Ending leaving;

  public Dialogue(Stage stage) {
    this.stage = stage;
    this.narrator = new Narrator(stage);
    this.translator = new LineTranslator(narrator);
    this.exchange = new Exchange(stage);
  }

  public void send(Request request) {
    exchange.send(request, null);
  }

  /** Goes back into the room over a new connection. */
  public void reenter() {
    Event.Joined entry = requireNonNull(joined);
    Sent lost = exchange.awaited();
    if (lost != null && lost.request() instanceof Request.Move move) {
      unconfirmed = move;
    } else if (lost != null && lost.typed() != null) {
      // Only a move has a number that makes it safe to send twice.
      narrator.say(
          "The connection broke before "
              + Printable.quote(lost.typed().line())
              + " was answered. If it has had no effect, type it again.");
    }
    String token = entry.token();
    send(
        token == null
            ? new Request.Watch(entry.room(), spectatorName)
            : new Request.Resume(entry.room(), token));
  }

  /** The room that this person is in, and is not on the way out of. */
  public Optional<Event.Joined> room() {
    return Optional.ofNullable(leaving == null ? joined : null);
  }

  public boolean isGameOver() {
    return picture != null && picture.state().status() == Status.OVER;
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
    return exchange.awaited() != null
        || leaving != null
        || entering
        || (picture != null && picture.isEnding());
  }

  public void hear(String line) {
    Typed typed = Typed.of(line);
    Request request = translator.translate(typed, picture).orElse(null);
    if (request instanceof Request.Leave) {
      leave(typed.quits() ? Ending.QUIT : Ending.LEFT);
    } else if (request != null) {
      exchange.send(request, typed);
    }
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
    Sent answered = exchange.settle(event, id);
    Request request = answered == null ? null : answered.request();
    Typed typed = answered == null ? null : answered.typed();
    if (leaving != null) {
      whileLeaving(event, id, leaving);
    } else if (event instanceof Refused refusal) {
      refused(refusal, request);
    } else if (event instanceof Event.Joined entry) {
      entered(entry, request);
    } else if (event instanceof Event.State state && joined != null) {
      saw(state, joined.seat());
    } else if (event instanceof Event.Recorded recorded
        && typed != null
        && typed.word().equals("save")) {
      narrator.say(stage.save(typed.rest(), recorded.record()));
    } else if (!narrator.tellOutsideRoom(event) && picture != null) {
      receiveInRoom(event, picture);
    }
  }

  /** The game that leaving resigns is neither told nor counted. */
  private void whileLeaving(Event event, @Nullable String id, Ending ending) {
    if (ending == Ending.LEFT
        && event instanceof Refused refusal
        && refusal.code() == ErrorCode.UNAVAILABLE
        && exchange.awaited() == null) {
      // The seat is still ours, and what happened meanwhile has not been told.
      leaving = null;
      narrator.say(refusal.message());
      send(new Request.Sync());
    } else if (id != null && (event instanceof Event.Left || event instanceof Refused)) {
      finish(ending);
    }
  }

  private void entered(Event.Joined entry, @Nullable Request request) {
    if (request instanceof Request.Watch watch) {
      spectatorName = watch.name();
    }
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
