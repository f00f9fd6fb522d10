package nmk.server.cli.play;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import nmk.client.Console;
import nmk.client.Failure;
import nmk.client.Program;
import nmk.client.SavedSeats;
import nmk.client.Venue;
import nmk.client.Visit;
import nmk.protocol.message.Request;
import nmk.protocol.message.Settings;
import nmk.server.cli.process.StopSignal;
import nmk.server.cli.serve.RoomDefaults;
import nmk.server.cli.serve.Server;
import nmk.server.cli.serve.ServerOptions;
import nmk.server.net.socket.Transport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "host", description = "Opens a room for another player, on a server of its own.")
public final class HostCommand extends RoomCommand {
  static final int PORTS_TO_TRY = 100;

  @Mixin private final ServerOptions options = new ServerOptions();

  @Override
  protected Settings.Against opponent() {
    return Settings.Against.HUMAN;
  }

  @Override
  public Integer call() throws Exception {
    if (options.asksForHandshakes()) {
      throw new Failure(
          Failure.WRONG_CALL,
          "TLS and the PROXY protocol are for %1$s serve. Start that, and open a room on it with %1$s host --server tls://HOST."
              .formatted(Program.command()));
    }
    return super.call();
  }

  @Override
  void playOnOwnServer(Request.Create create) throws Exception {
    if (create.settings().isRated() && !options.isDurable()) {
      throw new Failure(
          Failure.WRONG_CALL, "--rated needs a store that keeps the ratings, not --store memory.");
    }
    // The host's --clock and --exact are for its own room, not for those that guests may open.
    RoomDefaults defaults = new RoomDefaults(game.size());
    SavedSeats seats = ConsoleOptions.seats();
    try (Server server = new Server(Transport.fastest())) {
      CompletableFuture<Void> terminated;
      try (Console open = console.open()) {
        // After the console has opened, since a terminal takes this signal for itself.
        terminated = StopSignal.term();
        var _ = terminated.thenRun(open::interrupt);
        Optional<SavedSeats.Claim> claim =
            seats.claim(seat -> seat.hosted() && options.isDurable());
        if (claim.isPresent() && claim.get().isWanted(open)) {
          Venue venue =
              options.venue(
                  server, options.restart(server, defaults, claim.get().seat().address().port()));
          Visit.resuming(open, venue, seats, claim.get()).run();
        } else if (open.isInterrupted()) {
          return;
        } else {
          new Visit(
                  open,
                  options.venue(server, options.start(server, defaults, PORTS_TO_TRY)),
                  seats,
                  create)
              .run();
        }
      }
      if (!terminated.isDone()) {
        serveTheOthers(server);
      }
    }
  }

  private static void serveTheOthers(Server server)
      throws ExecutionException, InterruptedException {
    CompletableFuture<?> end = CompletableFuture.anyOf(server.unattended(), StopSignal.next());
    try {
      end.get(500, TimeUnit.MILLISECONDS);
    } catch (TimeoutException stillThere) {
      System.err.println("The server runs on until the other players have gone. Ctrl-C stops it.");
      end.get();
    }
  }
}
