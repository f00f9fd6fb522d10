package nmk.server.cli.play;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import nmk.client.Address;
import nmk.client.Console;
import nmk.client.DataDirectory;
import nmk.client.Failure;
import nmk.client.Organizer;
import nmk.client.Program;
import nmk.client.SavedSeats;
import nmk.client.Venue;
import nmk.protocol.files.BadFileException;
import nmk.protocol.message.Format;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Request;
import nmk.protocol.message.Setup;
import nmk.protocol.message.TimeControl;
import nmk.server.cli.options.CaOption;
import nmk.server.cli.options.OptionChecks;
import nmk.server.cli.options.ScreenOptions;
import nmk.server.cli.process.StopSignal;
import nmk.server.cli.serve.RoomDefaults;
import nmk.server.cli.serve.Server;
import nmk.server.cli.serve.ServerOptions;
import nmk.server.net.socket.Transport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "tournament", description = "Runs a tournament, on a server of its own.")
public final class TournamentCommand implements Callable<Integer> {
  @Mixin private final GameOptions game = new GameOptions();

  @Option(
      names = "--clock",
      paramLabel = "3+2",
      description = "Minutes for each player, and seconds added after each move (default: 3+2).")
  private @Nullable TimeControl clock;

  @Option(
      names = "--format",
      paramLabel = "swiss|round-robin",
      description = "Who meets whom (default: swiss).")
  private String format = "swiss";

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "For a Swiss (default: enough to find a winner, and one more).")
  private @Nullable Integer rounds;

  @Option(
      names = "--rated",
      description = "The games are rated, and only registered names can enter.")
  private boolean rated;

  @Option(
      names = "--server",
      paramLabel = "[tls://]HOST[:PORT]",
      description = "Runs it on that server.")
  private @Nullable Address server;

  @Mixin private final CaOption ca = new CaOption();
  @Mixin private final ScreenOptions screen = new ScreenOptions();
  @Mixin private final ServerOptions options = new ServerOptions();

  @Override
  public Integer call() throws Exception {
    if (options.asksForHandshakes()) {
      throw new Failure(
          Failure.WRONG_CALL,
          "TLS and the PROXY protocol are for %1$s serve. Start that, and then %1$s tournament --server tls://HOST."
              .formatted(Program.command()));
    }
    Address remote = ca.applyTo(server);
    Setup setup = game.setup("nmk", null, remote != null);
    Format chosen = format();
    Request.Organize wish =
        OptionChecks.checked(
            "--rounds does not fit: ",
            () -> new Request.Organize(chosen, rounds, setup, clock, rated));
    if (remote != null) {
      organize(wish, remote, null);
    } else {
      try (Server own = new Server(Transport.fastest())) {
        organize(wish, null, own);
      }
    }
    return 0;
  }

  private Format format() throws Failure {
    return switch (format.toLowerCase(Locale.ROOT).replace('_', '-')) {
      case "swiss" -> Format.SWISS;
      case "round-robin" -> Format.ROUND_ROBIN;
      default ->
          throw new Failure(
              Failure.WRONG_CALL,
              "--format is swiss or round-robin, not " + Printable.quote(format) + ".");
    };
  }

  /** On the {@code remote} server, or else on its {@code own}, which is not yet started. */
  private void organize(Request.Organize wish, @Nullable Address remote, @Nullable Server own)
      throws Exception {
    SavedSeats saved = new SavedSeats(DataDirectory.path().resolve("tournaments"));
    try (Console console = screen.open()) {
      // After the console has opened, since a terminal takes this signal for itself.
      var _ = StopSignal.term().thenRun(console::interrupt);
      Optional<SavedSeats.Claim> unfinished =
          saved.claim(post ->
              remote == null
                  ? post.hosted() && options.isDurable()
                  : !post.hosted() && remote.leadsTo(post.address()));
      SavedSeats.Claim claim =
          unfinished.isPresent() && unfinished.get().isWanted(console) ? unfinished.get() : null;
      if (console.isInterrupted()) {
        return;
      }
      Venue venue = remote == null ? start(requireNonNull(own), claim) : Venue.remote(remote);
      (claim == null
              ? Organizer.of(console, venue, saved, wish)
              : new Organizer(console, venue, claim))
          .run();
    }
  }

  private Venue start(Server own, SavedSeats.@Nullable Claim claim)
      throws Failure, BadFileException {
    RoomDefaults defaults = new RoomDefaults(game.size());
    return options.venue(
        own,
        claim == null
            ? options.start(own, defaults, HostCommand.PORTS_TO_TRY)
            : options.restart(own, defaults, claim.seat().address().port()));
  }
}
