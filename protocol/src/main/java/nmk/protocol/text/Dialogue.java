package nmk.protocol.text;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Offer;
import nmk.protocol.message.Player;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Request;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings;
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
  private final Studying studying;
  private final Membership membership;
  private final Questions questions = new Questions();

  /** A move that was on its way when the connection broke. */
  private Request.@Nullable Move unconfirmed;

  private Event.@Nullable Joined joined;
  private @Nullable Picture picture;
  private @Nullable Attendance attendance;

  /** What has just happened is followed by a state, and the picture is of no use until then. */
  private boolean stateDue;

  /** The name that was asked for on entering. The server may have amended it. */
  private @Nullable String wantedName;

  private @Nullable Ending leaving;

  /** The room to open once this one has been left. */
  private Request.@Nullable Create nextRoom;

  public Dialogue(Stage stage) {
    this.stage = stage;
    this.narrator = new Narrator(stage);
    this.translator = new LineTranslator(narrator, questions);
    this.exchange = new Exchange(stage);
    this.studying = new Studying(stage, narrator);
    this.membership = new Membership(narrator, exchange);
  }

  /** Goes through a game with the computer. One with no moves is a board to analyse on. */
  public void review(GameRecord game) {
    studying.review(game, this::playOn);
  }

  public void solve(Request.Puzzle first) {
    studying.solve(first);
  }

  public boolean isStudying() {
    return studying.isOn();
  }

  private void playOn(Request.Create create) {
    nextRoom = create;
    leave(Ending.GOES_ON);
  }

  public void send(Request request) {
    exchange.send(request, null);
  }

  /** Goes back into the room or the tournament over a new connection. */
  public void reenter() {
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
    if (attendance != null) {
      // If the game has ended meanwhile, the table says so in place of a state.
      stateDue = joined != null;
      send(attendance.wayBack());
      return;
    }
    Event.Joined entry = requireNonNull(joined);
    String token = entry.token();
    send(
        token == null
            ? new Request.Watch(entry.room(), wantedName)
            : new Request.Resume(entry.room(), token));
    studying.reconnected();
  }

  /** The room that this person is in, and is not on the way out of. */
  public Optional<Event.Joined> room() {
    return Optional.ofNullable(leaving == null ? joined : null);
  }

  /** Whether this person has entered a tournament or follows one, and is not on the way out. */
  public boolean isInATournament() {
    return attendance != null && leaving == null;
  }

  /** Whether the game is over, and this person has not asked for another. */
  public boolean isAskedToPlayAgain() {
    return picture != null && picture.mayPlayAgain();
  }

  /** The game to keep in view. There is none outside a room, or while a seat is open. */
  public Optional<Scene> scene() {
    if (studying.isOn()) {
      return studying.scene();
    }
    if (picture == null || joined == null || picture.state().status() == Status.WAITING) {
      return Optional.empty();
    }
    String round = TournamentSentences.round(joined).orElse(null);
    return Optional.of(
        new Scene(picture.state(), joined.seat(), narrator.style().notation(), round));
  }

  /** The question that is open, if any. Piped input is read only to answer one. */
  public Optional<String> question() {
    if (isBusy()) {
      return Optional.empty();
    }
    if (studying.isOn()) {
      return studying.question();
    }
    if (picture == null) {
      return waitsWithAScript() ? Optional.empty() : Optional.of("> ");
    }
    if (picture.isMyTurn()) {
      return Optional.of(Printable.of(picture.name(picture.state().turn())) + " input : ");
    }
    if (picture.deserter().isPresent()) {
      return Optional.of("review, save FILE or quit : ");
    }
    return picture.mayPlayAgain() ? Optional.of(Sentences.PLAY_AGAIN) : Optional.empty();
  }

  /** Whether a line that was typed unasked can be heard now, or has to wait. */
  public boolean canHear(String line) {
    if (isBusy()) {
      return false;
    }
    if (studying.isOn()) {
      return studying.canHear(Typed.of(line));
    }
    if (waitsWithAScript() && question().isEmpty()) {
      return Attendance.knows(Typed.of(line));
    }
    boolean waits = picture != null && picture.isComputersTurn() && picture.plays(1);
    return !waits || Typed.of(line).is("undo", "resign", "quit");
  }

  /** A script's lines are meant for its games, and not for the time between them. */
  private boolean waitsWithAScript() {
    return attendance != null && stage.readsOnRequest();
  }

  private boolean isBusy() {
    return exchange.awaited() != null
        || leaving != null
        || stateDue
        || (picture != null && picture.isEnding());
  }

  /** How many yes-or-no questions have been asked. A stage notes it when it has shown them. */
  public long questionsAsked() {
    return questions.asked();
  }

  /** Whether somebody else can put a question, at a moment that the typist cannot foresee. */
  public boolean isAgainstAPerson() {
    return picture != null && picture.state().settings().opponent() == Settings.Against.HUMAN;
  }

  /** Hears a line whose typist has seen all that was said. */
  public void hear(String line) {
    hear(line, questionsAsked());
  }

  /** {@code seen} is {@link #questionsAsked} as it was shown when the line was begun. */
  public void hear(String line, long seen) {
    Typed typed = Typed.of(line);
    if (studying.isOn() && (joined == null || !List.of("chat", "save").contains(typed.word()))) {
      hearInLesson(typed);
      return;
    }
    if (attendance != null && (typed.quits() || typed.is("leave"))) {
      leave(typed.quits() ? Ending.QUIT : Ending.LEFT);
      return;
    }
    if (attendance != null && attendance.hear(typed, picture != null)) {
      return;
    }
    Request request = translator.translate(typed, seen, picture).orElse(null);
    questions.lineEnded();
    if (request instanceof Request.Leave) {
      leave(typed.quits() ? Ending.QUIT : Ending.LEFT);
    } else if (request instanceof Request.Puzzle first) {
      solve(first);
    } else if (request != null) {
      exchange.send(request, typed);
    }
  }

  private void hearInLesson(Typed typed) {
    studying.hear(typed);
    if (studying.isOn() || isBusy()) {
      return;
    }
    if (joined == null) {
      stage.ended(typed.quits() ? Ending.QUIT : Ending.LEFT);
    } else if (typed.quits()) {
      leave(Ending.QUIT);
    }
  }

  private void leave(Ending ending) {
    leaving = ending;
    if (attendance != null) {
      attendance.wayOut().ifPresentOrElse(this::send, () -> finish(ending));
    } else if (joined == null) {
      finish(ending);
    } else {
      send(new Request.Leave());
    }
  }

  private void finish(Ending ending) {
    if (ending != Ending.GOES_ON) {
      summarize();
    }
    joined = null;
    picture = null;
    attendance = null;
    stateDue = false;
    leaving = null;
    // The other player may leave during a review.
    stage.ended(studying.isOn() ? Ending.GOES_ON : ending);
    if (nextRoom != null) {
      send(nextRoom);
      nextRoom = null;
    }
  }

  /** Says goodbye, with the games that were finished so far. */
  public void summarize() {
    if (attendance != null) {
      narrator.say(Sentences.THANKS);
      return;
    }
    Stats stats = picture == null ? Stats.NONE : picture.state().stats();
    Sentences.summary(stats, picture == null ? Seats::name : picture::name).forEach(narrator::say);
  }

  public void receive(Event event, @Nullable String id) {
    if (studying.receive(event, id)) {
      return;
    }
    // The state after a reconnection has our id, but tells what others did meanwhile.
    boolean ownDoing = id != null && !stateDue;
    boolean reading = !stage.readsOnRequest() || question().isPresent();
    dispatch(event, id);
    questions.follow(picture, ownDoing, reading);
  }

  private void dispatch(Event event, @Nullable String id) {
    Sent answered = exchange.settle(event, id);
    Request request = answered == null ? null : answered.request();
    Typed typed = answered == null ? null : answered.typed();
    // The rating after a game may come when a later request is awaited.
    boolean ofPlayers = request instanceof Request.OfPlayers || event instanceof Event.Profile;
    if (ofPlayers && membership.tell(event, /* asked= */ typed != null)) {
      return;
    }
    if (leaving != null) {
      whileLeaving(event, id, leaving);
    } else if (event instanceof Event.Entered entry) {
      enteredTournament(entry, typed);
    } else if (event instanceof Event.Tournament table) {
      sawTable(table, request, typed);
    } else if (event instanceof Refused refusal) {
      refused(refusal, request);
    } else if (event instanceof Event.Joined entry) {
      entered(entry, request);
    } else if (event instanceof Event.State state && joined != null) {
      saw(state, joined.seat());
    } else if (event instanceof Event.Recorded recorded
        && typed != null
        && typed.word().equals("save")) {
      narrator.say(stage.save(Saving.of(typed).file(), recorded.record()));
    } else if (event instanceof Event.Recorded recorded
        && typed != null
        && typed.word().equals("review")) {
      review(recorded.record());
    } else if (!narrator.tellOutsideRoom(event) && picture != null) {
      receiveInRoom(event, request, picture);
    }
  }

  private void whileLeaving(Event event, @Nullable String id, Ending ending) {
    if (event instanceof Event.Over && picture != null && countsResignation()) {
      picture.update(event);
      narrator.tell(event, picture);
    } else if (ending == Ending.LEFT
        && event instanceof Refused refusal
        && refusal.code() == ErrorCode.UNAVAILABLE
        && exchange.awaited() == null) {
      // The seat is still ours, and what happened meanwhile has not been told.
      leaving = null;
      narrator.say(refusal.message());
      send(new Request.Sync());
    } else if (id != null
        && (event instanceof Event.Left
            || event instanceof Event.Tournament
            || event instanceof Refused)) {
      finish(ending);
    }
  }

  private void enteredTournament(Event.Entered entry, @Nullable Typed typed) {
    if (attendance == null) {
      attendance = new Attendance(stage, narrator, exchange, entry.tournament(), entry);
      stage.entered(entry);
    } else if (typed != null) {
      narrator.say("You will be paired in the next round.");
    }
    send(attendance.following());
  }

  private void sawTable(Event.Tournament table, @Nullable Request request, @Nullable Typed typed) {
    if (request instanceof Request.Watch) {
      attendance = new Attendance(stage, narrator, exchange, table.tournament(), null);
    }
    // The server goes on sending tables to a connection that has gone back to the lobby.
    if (attendance == null) {
      return;
    }
    attendance.saw(table, typed);
    if (stateDue && joined != null && attendance.hasEnded(joined.room())) {
      narrator.say("Your game has ended meanwhile.");
      forgetRoom();
    }
    if (joined == null && attendance.tellNews()) {
      finish(Ending.TOURNAMENT_OVER);
    }
  }

  private void forgetRoom() {
    joined = null;
    picture = null;
    unconfirmed = null;
    stateDue = false;
  }

  /** The opponent counts the game that leaving resigns. A script's summary leaves it out. */
  private boolean countsResignation() {
    return isAgainstAPerson() && stage.style().isForAPerson();
  }

  private void entered(Event.Joined entry, @Nullable Request request) {
    wantedName =
        switch (request) {
          case Request.Watch watch -> watch.name();
          case Request.Join join -> join.name();
          case Request.Create create -> create.name();
          case null, default -> null;
        };
    if (attendance != null && joined != null && !joined.room().equals(entry.room())) {
      forgetRoom();
    }
    joined = entry;
    stateDue = true;
    if (entry.token() != null && attendance == null) {
      stage.seated(entry);
    }
  }

  private void saw(Event.State told, int seat) {
    Event.State state = told;
    Picture before = picture;
    stateDue = false;
    if (state.status() == Status.PLAYING) {
      studying.end();
    }
    picture = new Picture(state, seat);
    if (attendance != null && before == null && state.ply() == 0 && !picture.isPaused()) {
      // A round seats its two players one after the other, so the second is not "away".
      picture.update(new Event.Presence(Seats.other(seat), true, null));
      state = picture.state();
    }
    if (before == null) {
      membership.tellOwnName(picture, seat, wantedName);
      TournamentSentences.round(requireNonNull(joined))
          .ifPresent(round -> narrator.say("This is " + round + "."));
      narrator.introduce(state);
    } else {
      narrator.tellChange(before, picture);
    }
    if (state.status() == Status.PLAYING
        && (before == null || before.state().status() == Status.WAITING)) {
      membership.introducePlayers(state);
    }
    if (awaitsOpponent(picture)) {
      narrator.tellOpponentIsDue(picture, seat);
    } else {
      narrator.tell(state, picture);
    }
    OptionalInt deserter = picture.deserter();
    if (deserter.isPresent() && attendance == null) {
      narrator.tell(new Event.Left(deserter.getAsInt()), picture);
      leave(Ending.LEFT);
    }
    Request.Move move = unconfirmed;
    unconfirmed = null;
    if (move != null
        && before != null
        && picture.continues(before)
        && picture.isMyTurn()
        && Objects.equals(move.ply(), state.ply() + 1)) {
      send(move);
    }
  }

  /** After a restart, a round's two players are seated one after the other. */
  private boolean awaitsOpponent(Picture picture) {
    return attendance != null && picture.isPaused() && picture.state().ply() == 0;
  }

  /** Whether the opponent takes their seat in a round, and nobody has said that they are away. */
  private boolean isArrival(Event event, Picture picture) {
    return event instanceof Event.Presence presence
        && presence.connected()
        && attendance != null
        && (awaitsOpponent(picture)
            || picture.state().players().stream().allMatch(Player::connected));
  }

  private void receiveInRoom(Event event, @Nullable Request request, Picture picture) {
    boolean arrival = isArrival(event, picture);
    picture.update(event);
    if (arrival) {
      return;
    }
    if (event instanceof Event.Over over) {
      gameEnded(over, picture);
      return;
    }
    if (event instanceof Event.Left left
        && (left.seat() == Seats.NONE || picture.plays(left.seat()))) {
      finish(Ending.LEFT);
      return;
    }
    narrator.tell(event, picture);
    boolean noRematch = event instanceof Event.Declined declined && declined.offer() == Offer.AGAIN;
    if (event instanceof Event.Left && picture.state().status() == Status.PLAYING) {
      // No "over" came first, so the seat opens again.
      stateDue = true;
    } else if (event instanceof Event.Left && !studying.isOn() && narrator.offersReview(picture)) {
      narrator.say("You can still review the game, or save it.");
    } else if (event instanceof Event.Left || noRematch) {
      leave(Ending.LEFT);
    } else if (request instanceof Request.Chat
        && event instanceof Event.Said said
        && said.heard() != null) {
      Hearing.gaps(said.seat(), said.heard(), picture).forEach(narrator::say);
    }
  }

  private void gameEnded(Event.Over over, Picture picture) {
    int seat = requireNonNull(joined).seat();
    if (attendance == null) {
      narrator.tell(over, picture);
    } else {
      narrator.tellLastOf(over, picture);
      forgetRoom();
      attendance.gameEnded();
    }
    membership.gameEnded(picture.state(), seat);
  }

  private void refused(Refused refusal, @Nullable Request request) {
    boolean reentering =
        request instanceof Request.Resume
            || request instanceof Request.Watch
            || (attendance != null
                && (attendance.wayIn().equals(request) || attendance.following().equals(request)));
    if ((joined == null && attendance == null)
        || (reentering && refusal.code() != ErrorCode.ALREADY_IN_ROOM)) {
      stage.turnedAway(refusal);
    } else if (picture != null
        && (request instanceof Request.Accept || request instanceof Request.Decline)) {
      // The answer may have crossed another question on its way.
      narrator.say(refusal.message());
      questions.askAgain();
      narrator.repeatOffer(picture);
    } else {
      // The server's own sentence is needed only to name a foul.
      boolean illegal =
          refusal.code() == ErrorCode.ILLEGAL_MOVE
              && request instanceof Request.Move move
              && (picture == null || picture.forbidden().stream().noneMatch(move.play()::equals));
      narrator.say(illegal ? Sentences.NOT_ALLOWED : refusal.message());
    }
  }
}
