package nmk.client;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Request;
import nmk.protocol.message.RoomCodes;
import nmk.protocol.message.Setup;
import nmk.protocol.text.RatingSentences;
import nmk.protocol.text.Sentences;

/** Runs a command's errand about registered names on one server, and says how it went. */
public final class Registrar implements AutoCloseable {
  private final Console console;
  private final Address server;
  private final SavedKeys keys;
  private final Inquiry inquiry;

  public Registrar(Console console, Address server, SavedKeys keys) {
    this.console = console;
    this.server = server;
    this.keys = keys;
    this.inquiry = new Inquiry(console, server);
  }

  /** What a person types to take that name. */
  static String command(String name, Address server) {
    String word = name.matches("[\\p{L}\\w]++") ? name : '"' + name + '"';
    return Program.command() + " register " + word + " --server " + server.forShell();
  }

  /** For a name that this user has already, it confirms that the server is at this address. */
  public void register(Request.Register wish) throws Failure, InterruptedException {
    Optional<SavedKeys.Key> kept = kept().filter(key -> key.name().equalsIgnoreCase(wish.name()));
    if (kept.isPresent() && logIn(kept.get()).isPresent()) {
      keys.save(kept.get().alsoAt(server));
      say("You are registered as " + kept.get().name() + " at " + server + " already.");
    } else {
      take(wish);
    }
  }

  public void claim(String code) throws Failure, InterruptedException {
    take(new Request.Claim(RoomCodes.normal(code)));
  }

  private void take(Request request) throws Failure, InterruptedException {
    Optional<SavedKeys.Key> kept = kept();
    if (kept.isPresent() && (!kept.get().mayGoTo(server) || logIn(kept.get()).isPresent())) {
      throw new Failure(
          Printable.of(
              "You are %s on that server already, and a second name would replace your key. To take one all the same, first move %s away."
                  .formatted(kept.get().name(), keys.file(kept.get().server()))));
    }
    keys.checkWritable();
    Event.Registered own = inquiry.ask(request, Event.Registered.class);
    keys.save(new SavedKeys.Key(identity(), List.of(server), own.name(), own.key()));
    say("You are registered as " + own.name() + " at " + server + ".");
    say("Your key is kept here, and logs you in whenever you play there.");
  }

  public void share() throws Failure, InterruptedException {
    Optional<SavedKeys.Key> kept = kept().filter(key -> key.mayGoTo(server));
    if (kept.isEmpty() || logIn(kept.get()).isEmpty()) {
      throw new Failure(
          "You have no name at " + server + ". First run: " + command("NAME", server));
    }
    tellCode(inquiry.ask(new Request.Share(), Event.Shared.class));
  }

  private void tellCode(Event.Shared shared) throws Failure, InterruptedException {
    String code = Printable.of(shared.code());
    List<String> lines = new ArrayList<>();
    lines.add(
        Printable.of(
            "The code %s gives the name %s to one device, within %s. There, type:"
                .formatted(code, shared.name(), life(Duration.ofSeconds(shared.seconds())))));
    lines.add(
        "     "
            + Program.command()
            + " register --code "
            + code
            + " --server "
            + server.forShell());
    Venue venue = Venue.remote(server).withPageAt(inquiry.welcome().page());
    venue.pages().forEach(page -> lines.add("  or, in a browser: " + page + "#claim=" + code));
    if (server.isLoopback()) {
      lines.add("On another machine, put this one's address in place of " + server.host() + ".");
    }
    new Invitation(venue, "claim=" + code, console.style())
        .qrCode(lines.size())
        .forEach(console::say);
    lines.forEach(console::say);
  }

  private static String life(Duration time) {
    return time.toHours() > 1 ? time.toHours() + " hours" : Sentences.span(time);
  }

  public void tellLeaders(Setup game) throws Failure, InterruptedException {
    List<Event.Players.Rated> players = new ArrayList<>();
    Event.Players page = inquiry.ask(new Request.Ratings(game, null), Event.Players.class);
    players.addAll(page.players());
    while (page.next() != null) {
      page = inquiry.ask(new Request.Ratings(game, page.next()), Event.Players.class);
      players.addAll(page.players());
    }
    RatingSentences.leaders(page.kind(), players).forEach(this::say);
  }

  public void tellProfile(String name) throws Failure, InterruptedException {
    RatingSentences.profile(inquiry.ask(new Request.Profile(name), Event.Profile.class))
        .forEach(this::say);
  }

  public void administer(Request.Administer order) throws Failure, InterruptedException {
    if (order.action() == Request.Administer.Deed.REPLACE_KEY) {
      Event.Shared shared = inquiry.ask(order, Event.Shared.class);
      say("The old keys of " + shared.name() + " no longer work.");
      tellCode(shared);
    } else {
      var _ = inquiry.ask(order, Event.Done.class);
      say(
          order.name()
              + (order.to() == null ? " is removed." : " is now called " + order.to() + "."));
    }
  }

  /** The name, or nothing if the server does not know the key. */
  private Optional<String> logIn(SavedKeys.Key key) throws Failure, InterruptedException {
    return switch (inquiry.ask(key.login())) {
      case Event.LoggedIn own -> Optional.of(own.name());
      case Refused refusal when refusal.code() == ErrorCode.BAD_TOKEN -> Optional.empty();
      case Refused refusal -> throw Failure.of(refusal);
      default -> throw Troubles.foreign(server);
    };
  }

  private Optional<SavedKeys.Key> kept() throws Failure, InterruptedException {
    return keys.of(identity());
  }

  private String identity() throws Failure, InterruptedException {
    return Optional.ofNullable(inquiry.welcome().server())
        .orElseThrow(() -> Troubles.foreign(server));
  }

  private void say(String line) {
    console.say(Printable.of(line));
  }

  @Override
  public void close() {
    inquiry.close();
  }
}
