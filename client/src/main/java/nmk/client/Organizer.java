package nmk.client;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import nmk.protocol.json.Envelope;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Request;
import nmk.protocol.message.RoomCodes;
import nmk.protocol.message.Table;
import nmk.protocol.text.Orders;
import nmk.protocol.text.Sentences;
import nmk.protocol.text.TournamentNews;
import nmk.protocol.text.TournamentSentences;
import org.jspecify.annotations.Nullable;

/** The console of somebody who runs a tournament, and takes no seat in it. */
public final class Organizer implements Lifeline.Holder {
  private static final String ID = "\"order\"";
  private static final Duration PATIENCE = Duration.ofMinutes(5);

  private final Console console;
  private final SavedSeats.Claim claim;
  private final Orders orders;
  private final Lifeline lifeline;
  private final TournamentNews news = new TournamentNews(null);
  private Venue venue;
  private Event.@Nullable Tournament table;
  private @Nullable Request awaited;
  private @Nullable Failure failure;
  private boolean ended;

  /** Takes up the tournament whose token is saved. */
  public Organizer(Console console, Venue venue, SavedSeats.Claim claim) {
    this.console = console;
    this.venue = venue;
    this.claim = claim;
    this.orders = new Orders(claim.seat().room(), claim.seat().token());
    this.lifeline = new Lifeline(console, venue.server(), this);
  }

  /** Opens a tournament, and keeps its token in {@code saved}. */
  public static Organizer of(Console console, Venue venue, SavedSeats saved, Request.Organize wish)
      throws Failure, IOException, InterruptedException {
    try (Inquiry inquiry = new Inquiry(console, venue.server())) {
      Event.Organized opened = inquiry.ask(wish, Event.Organized.class);
      String identity = inquiry.welcome().server();
      if (identity == null || !RoomCodes.looksLikeOne(opened.tournament())) {
        throw Troubles.foreign(venue.server());
      }
      SavedSeat post =
          new SavedSeat(
              venue.server(),
              identity,
              venue.kind() != Venue.Kind.REMOTE,
              opened.tournament(),
              opened.token(),
              (int) PATIENCE.toSeconds());
      return new Organizer(console, venue, saved.save(post));
    }
  }

  public void run() throws Failure, InterruptedException {
    try (lifeline) {
      lifeline.dial();
      while (!ended && !console.isInterrupted() && !hasRunOut()) {
        console.await(
            isReady() && !console.hasNoMoreInput() ? Optional.of("> ") : Optional.empty());
        lifeline.check();
        Optional<Console.Line> line =
            console.nextLine(typed -> isReady() || typed.strip().equalsIgnoreCase("quit"));
        if (line.isPresent()) {
          hear(line.get().text().strip());
        }
      }
    } finally {
      claim.release();
    }
    if (failure != null) {
      throw failure;
    }
    sayGoodbye();
  }

  /** A script that has no more to say leaves the tournament to run to its end. */
  private boolean hasRunOut() {
    return console.hasNoMoreInput() && (isOver() || !console.readsOnRequest());
  }

  private boolean isReady() {
    return lifeline.isUp() && awaited == null;
  }

  private boolean isOver() {
    return table != null && table.status() == Table.Stage.OVER;
  }

  private void sayGoodbye() {
    if (isOver() || venue.kind() == Venue.Kind.FLEETING) {
      claim.forget();
    } else if (venue.kind() == Venue.Kind.HOSTED) {
      say(
          "The server stops, and the tournament is kept. To go on: "
              + Program.command()
              + " tournament");
    } else {
      say(
          "The tournament goes on. To come back: "
              + Program.command()
              + " tournament --server "
              + venue.server().forShell());
    }
  }

  private void hear(String line) throws InterruptedException {
    String[] words = line.split("\\s++", 2);
    switch (words[0].toLowerCase(Locale.ROOT)) {
      case "" -> {}
      case "quit", "exit" -> ended = true;
      case "help", "?" -> Orders.HELP.forEach(this::say);
      case "invite" -> invite(requireNonNull(table));
      case "export" ->
          say(
              new Export(console, venue.server(), orders.tournament())
                  .to(words.length > 1 ? words[1] : ""));
      default -> {
        try {
          send(orders.parse(line));
        } catch (IllegalArgumentException e) {
          say("That does not work: " + e.getMessage() + ".");
        }
      }
    }
  }

  private void send(Request request) {
    awaited = request;
    lifeline.send(request, ID);
  }

  private void invite(Event.Tournament now) {
    new Invitation(venue, orders.tournament(), console.style())
        .toTournament(TournamentSentences.terms(now))
        .forEach(console::say);
  }

  @Override
  public void connected(Event.Welcome welcome) {
    if (!claim.seat().server().equals(welcome.server())) {
      failed(Troubles.stranger(venue.server()));
      return;
    }
    if (awaited != null && !isFollowing(awaited)) {
      say(
          "The connection broke before your last command was answered. If it has had no effect, type it again.");
    }
    venue = venue.withPageAt(welcome.page());
    send(new Request.Standings(orders.tournament(), null, /* follow= */ true));
  }

  private static boolean isFollowing(@Nullable Request request) {
    return request instanceof Request.Standings standings && standings.follow();
  }

  @Override
  public void received(Envelope<Event> event) {
    Request answered = ID.equals(event.id()) ? awaited : null;
    awaited = answered == null ? awaited : null;
    if (event.message() instanceof Event.Tournament now) {
      saw(now, answered);
    } else if (event.message() instanceof Refused refusal && !isFollowing(answered)) {
      say(refusal.message());
    } else if (event.message() instanceof Refused refusal
        && refusal.code() == ErrorCode.UNAVAILABLE) {
      lifeline.broke(Failure.of(refusal).worthTelling());
    } else if (event.message() instanceof Refused refusal) {
      if (refusal.code() == ErrorCode.NO_SUCH_ROOM) {
        claim.forget();
      }
      failed(Failure.of(refusal));
    }
  }

  private void saw(Event.Tournament now, @Nullable Request answered) {
    if (lifeline.settle()) {
      say("Connected again.");
    }
    if (table == null && now.status() != Table.Stage.OVER) {
      invite(now);
      say(
          now.status() == Table.Stage.OPEN
              ? "Type start when everybody has entered, or help."
              : "It is as you have left it. Type table, or help.");
    }
    boolean wasOver = isOver();
    table = now;
    int width = console.style().width();
    news.of(now, width).forEach(this::say);
    Request.Direct.Order order = answered instanceof Request.Direct direct ? direct.action() : null;
    if (isOver() && !wasOver) {
      say("Type export to save the table and the games, and then quit.");
    } else if (order == Request.Direct.Order.FINISH && !isOver()) {
      say("This round is the last.");
    } else if (order == Request.Direct.Order.CORRECT && isOver()) {
      say("Consoles that have ended do not hear of a correction. Tell them, and export again.");
    } else if (order == Request.Direct.Order.CORRECT
        || (answered instanceof Request.Standings && !isFollowing(answered))) {
      TournamentSentences.tableAndGames(now, width).forEach(this::say);
    }
  }

  @Override
  public Duration interrupted() {
    if (table == null || ended) {
      return Duration.ZERO;
    }
    say(
        "No connection to "
            + venue.server()
            + ". Trying again for "
            + Sentences.span(PATIENCE)
            + "; Ctrl-C stops.");
    return PATIENCE;
  }

  @Override
  public void failed(Failure why) {
    failure = requireNonNullElse(failure, why);
    ended = true;
  }

  private void say(String line) {
    console.say(Printable.of(line));
  }
}
