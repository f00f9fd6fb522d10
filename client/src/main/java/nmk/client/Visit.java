package nmk.client;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import nmk.protocol.board.Notation;
import nmk.protocol.board.Style;
import nmk.protocol.files.BadFileException;
import nmk.protocol.files.SavedGame;
import nmk.protocol.json.Envelope;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Play;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Request;
import nmk.protocol.message.RoomCodes;
import nmk.protocol.text.Dialogue;
import nmk.protocol.text.Sentences;
import nmk.protocol.text.Stage;
import nmk.protocol.text.Stage.Ending;
import org.jspecify.annotations.Nullable;

/** One sitting on one server, however often the connection breaks. */
public final class Visit implements Stage, Lifeline.Holder {
  /** The server tells a grace only to those who have a seat or a place. */
  private static final Duration FOLLOWERS_PATIENCE = Duration.ofMinutes(5);

  private final Console console;
  private final Venue venue;
  private final SavedSeats seats;
  private final Dialogue dialogue = new Dialogue(this);
  private final Lifeline lifeline;
  private final ClockWatch clocks;
  private final Consumer<Dialogue> beginning;

  /** The server that gave the token, once there is one. No other is shown it. */
  private @Nullable String identity;

  /** A server that ends with its console knows nobody. */
  private final @Nullable Doorkeeper doorkeeper;

  /** The name that a rated game needs, if this user has none on the server yet. */
  private @Nullable String toRegister;

  private @Nullable Integer pagePort;
  private SavedSeats.@Nullable Claim claim;
  private Duration grace = Duration.ZERO;
  private boolean beginsRated;
  private boolean entered;
  private boolean ended;
  private @Nullable Failure failure;

  public Visit(Console console, Venue venue, SavedSeats seats, Request entrance) {
    this(console, venue, seats, dialogue -> dialogue.send(entrance));
    if (entrance instanceof Request.Create create && create.settings().isRated()) {
      beginsRated = true;
      toRegister = create.name();
    }
  }

  /** {@code beginning} asks for a room or begins a study, once there is a connection. */
  public Visit(Console console, Venue venue, SavedSeats seats, Consumer<Dialogue> beginning) {
    this.console = console;
    this.venue = venue;
    this.seats = seats;
    this.beginning = beginning;
    this.lifeline = new Lifeline(console, venue.server(), this);
    this.clocks = new ClockWatch(console);
    this.doorkeeper =
        venue.kind() == Venue.Kind.FLEETING
            ? null
            : new Doorkeeper(console, lifeline, seats.keys(), venue.server());
  }

  public static Visit resuming(
      Console console, Venue venue, SavedSeats seats, SavedSeats.Claim claim) {
    SavedSeat seat = claim.seat();
    // Whoever runs the command again wants to play on, even if they have retired.
    Request entrance =
        RoomCodes.isTournament(seat.room())
            ? new Request.Enter(seat.room(), null, seat.token())
            : new Request.Resume(seat.room(), seat.token());
    Visit visit = new Visit(console, venue, seats, entrance);
    visit.identity = seat.server();
    visit.claim = claim;
    visit.grace = Duration.ofSeconds(seat.grace());
    return visit;
  }

  public void run() throws Failure, InterruptedException {
    try (lifeline) {
      lifeline.dial();
      while (!ended) {
        clocks.show(dialogue.scene(), lifeline.isUp());
        console.await(
            isReady() ? dialogue.question() : Optional.empty(), dialogue.questionsAsked());
        lifeline.check();
        hearPerson();
        if (!ended && isReady() && dialogue.canHear("quit") && clocks.takeDoubt()) {
          dialogue.send(new Request.Sync());
        }
      }
    } finally {
      if (claim != null) {
        claim.release();
      }
    }
    if (failure != null) {
      throw failure;
    }
  }

  private boolean isReady() {
    return lifeline.isUp() && (doorkeeper == null || !doorkeeper.isWaiting());
  }

  private void hearPerson() {
    while (!ended && isReady()) {
      Optional<Console.Line> line = console.nextLine(dialogue::canHear);
      if (line.isEmpty()) {
        break;
      }
      dialogue.hear(line.get().text(), line.get().questionsSeen());
    }
    boolean quitsMeanwhile =
        !lifeline.isUp()
            && !grace.isZero()
            && console.nextLine(typed -> typed.strip().equalsIgnoreCase("quit")).isPresent();
    boolean inputOver =
        console.hasNoMoreInput()
            && (entered || dialogue.isStudying())
            && (!lifeline.isUp() || dialogue.canHear("quit"));
    if (!ended && (console.isInterrupted() || inputOver || quitsMeanwhile)) {
      disconnect();
    }
  }

  private void disconnect() {
    ended = true;
    if (dialogue.room().isPresent() || !dialogue.isStudying()) {
      dialogue.summarize();
    }
    if (holdsAPlace()) {
      tellWayBack("Your place is kept, but you lose each game that you miss. To come back: ");
    } else if (claim != null && !dialogue.isAskedToPlayAgain()) {
      say(
          "Your seat is kept for "
              + Sentences.span(grace)
              + ". To come back: "
              + Program.command()
              + (venue.kind() == Venue.Kind.HOSTED ? " host" : " join"));
    } else {
      forgetSeat();
    }
  }

  /** In a tournament, for all its rounds. */
  private boolean holdsAPlace() {
    return claim != null && RoomCodes.isTournament(claim.seat().room());
  }

  private void tellWayBack(String preface) {
    String code = requireNonNull(claim).seat().room();
    say(
        Printable.of(
            preface + Program.command() + " join " + venue.server().forShell() + " " + code));
  }

  private void forgetSeat() {
    if (claim != null) {
      claim.forget();
      claim = null;
    }
  }

  @Override
  public void connected(Event.Welcome welcome) {
    if (identity != null && !identity.equals(welcome.server())) {
      failed(Troubles.stranger(venue.server()));
      return;
    }
    identity = welcome.server();
    pagePort = welcome.page();
    console.greetOnce();
    try {
      if (doorkeeper != null) {
        doorkeeper.knock(identity, toRegister);
      }
    } catch (Failure why) {
      failed(why);
    }
    if (!ended && isReady()) {
      enter();
    }
  }

  private boolean isInside() {
    return dialogue.room().isPresent() || dialogue.isInATournament();
  }

  private void enter() {
    if (isInside()) {
      dialogue.reenter();
    } else {
      beginning.accept(dialogue);
    }
  }

  @Override
  public void received(Envelope<Event> event) {
    try {
      if (doorkeeper != null && doorkeeper.takes(event)) {
        enter();
        return;
      }
    } catch (Failure why) {
      failed(why);
      return;
    }
    if (event.message() instanceof Event.Joined joined) {
      admitted(Duration.ofSeconds(joined.grace()));
    } else if (event.message() instanceof Event.Entered entry) {
      admitted(Duration.ofSeconds(entry.grace()));
    } else if (event.message() instanceof Event.Tournament) {
      admitted(grace.isZero() ? FOLLOWERS_PATIENCE : grace);
    }
    clocks.note(event.message());
    dialogue.receive(event.message(), event.id());
    if (event.message() instanceof Event.Closing closing
        && closing.reason() == Event.Closing.Reason.REPLACED) {
      ended = true;
      dialogue.summarize();
    }
  }

  private void admitted(Duration patience) {
    if (lifeline.settle()) {
      say("Connected again.");
    }
    entered = true;
    grace = patience;
  }

  @Override
  public Duration interrupted() {
    if (entered && !isInside() && !ended) {
      // The person was leaving anyway.
      dialogue.summarize();
      ended(Ending.QUIT);
    }
    if (ended || grace.isZero()) {
      return Duration.ZERO;
    }
    say(
        "No connection to "
            + venue.server()
            + ". Trying again for "
            + Sentences.span(grace)
            + "; Ctrl-C stops.");
    return grace;
  }

  @Override
  public void failed(Failure why) {
    if (!ended) {
      if (entered) {
        dialogue.summarize();
      }
      failure = why;
      ended = true;
    }
  }

  @Override
  public Style style() {
    return console.style();
  }

  @Override
  public boolean readsOnRequest() {
    return console.readsOnRequest();
  }

  @Override
  public List<String> invitation(String room, String title) {
    return new Invitation(venue.withPageAt(pagePort), room, style()).lines(title);
  }

  @Override
  public void say(String line) {
    console.say(line);
  }

  @Override
  public void sayAtLength(List<String> lines) {
    console.sayAtLength(lines);
  }

  @Override
  public void pointAt(Play play) {
    console.pointAt(play);
  }

  @Override
  public void notationChanged(Notation notation) {
    SavedNotation.save(notation);
  }

  @Override
  public void seated(Event.Joined seat) {
    keep(seat.room(), requireNonNull(seat.token()), seat.grace());
  }

  @Override
  public void entered(Event.Entered entry) {
    keep(entry.tournament(), entry.token(), entry.grace());
  }

  private void keep(String code, String token, int seconds) {
    if (claim == null && identity != null && venue.kind() != Venue.Kind.FLEETING) {
      try {
        claim =
            seats.save(
                new SavedSeat(
                    venue.server(),
                    identity,
                    venue.kind() == Venue.Kind.HOSTED,
                    code,
                    token,
                    seconds));
      } catch (IOException e) {
        say("Your seat cannot be saved (" + e + "), so keep this console open.");
      }
    }
  }

  @Override
  public String save(String file, GameRecord game) {
    try {
      SavedGame.write(typedPath(file), game);
      return "Saved as " + file + ".";
    } catch (BadFileException | InvalidPathException e) {
      return "Not saved: " + e.getMessage();
    }
  }

  /** No shell has seen it. */
  static Path typedPath(String file) {
    return Path.of(
        file.startsWith("~/") ? System.getProperty("user.home") + file.substring(1) : file);
  }

  @Override
  public void send(Request request, String id) {
    lifeline.send(request, id);
  }

  @Override
  public void turnedAway(Refused refusal) {
    if (refusal.code() == ErrorCode.UNAVAILABLE) {
      // The room is between owners, or its store is away: as good as a broken connection.
      lifeline.broke(Failure.of(refusal).worthTelling());
      return;
    }
    boolean seatIsGone =
        claim != null
            && (refusal.code() == ErrorCode.NO_SUCH_ROOM || refusal.code() == ErrorCode.BAD_TOKEN);
    if (seatIsGone || (holdsAPlace() && refusal.code() == ErrorCode.NOT_ALLOWED)) {
      forgetSeat();
    }
    if (refusal.code() == ErrorCode.NOT_REGISTERED) {
      String command = Registrar.command("NAME", venue.server());
      failed(
          new Failure(
              beginsRated
                  ? "A rated game needs a registered name. Add --name NAME to register one."
                  : Printable.of(refusal.message()) + " To register, run: " + command));
    }
    failed(
        seatIsGone && refusal.ending() == null
            ? new Failure(
                "That room has closed, or your seat in it was given up: start or join another game.")
            : Failure.of(refusal));
  }

  @Override
  public void ended(Ending ending) {
    ended = ending != Ending.GOES_ON;
    if (holdsAPlace() && ending != Ending.TOURNAMENT_OVER) {
      // Only this token leads back to the points, and a registered name cannot enter twice.
      tellWayBack("You have retired. To play on after all: ");
    } else {
      forgetSeat();
    }
  }
}
