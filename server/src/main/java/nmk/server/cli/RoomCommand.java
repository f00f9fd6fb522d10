package nmk.server.cli;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import nmk.client.Address;
import nmk.client.Console;
import nmk.client.Failure;
import nmk.client.Venue;
import nmk.client.Visit;
import nmk.protocol.message.Play;
import nmk.protocol.message.Request;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Setup;
import nmk.protocol.message.TimeControl;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that opens a room and plays in it, on the server that is named or on its own. */
abstract class RoomCommand implements Callable<Integer> {
  @Mixin final BoardOptions board = new BoardOptions();
  @Mixin final ConsoleOptions console = new ConsoleOptions();
  @Mixin private final FromOption from = new FromOption();

  @Option(names = "--second", description = "The other side starts.")
  private boolean second;

  @Option(
      names = "--clock",
      paramLabel = "5+3",
      description = "Minutes for each player, and seconds added after each move.")
  private @Nullable TimeControl clock;

  @Option(names = "--private", description = "Keeps the room out of the lists and the history.")
  private boolean hidden;

  @Option(names = "--server", paramLabel = "HOST[:PORT]", description = "Plays on that server.")
  private @Nullable Address server;

  abstract Settings settings();

  abstract void playOnOwnServer(Request.Create create) throws Exception;

  @Override
  public Integer call() throws Exception {
    Optional<FromOption.Opening> opening = from.opening();
    Setup setup = opening.isPresent() ? opening.get().setup() : new Setup.Nmk(board.size());
    List<Play> moves = opening.map(FromOption.Opening::moves).orElse(List.of());
    int usual = opening.map(FromOption.Opening::first).orElse(1);
    int first = second ? Seats.other(usual) : usual;
    Settings settings =
        Calls.checked(() -> settings().startedBy(first).timed(clock).hiding(hidden));
    Request.Create create =
        new Request.Create(setup, settings, console.name(), moves.isEmpty() ? null : moves);
    if (server == null) {
      playOnOwnServer(create);
    } else {
      play(Venue.remote(server), create);
    }
    return 0;
  }

  void play(Venue venue, Request.Create create) throws Failure, IOException, InterruptedException {
    try (Console open = console.open()) {
      new Visit(open, venue, ConsoleOptions.seats(), create).run();
    }
  }
}
