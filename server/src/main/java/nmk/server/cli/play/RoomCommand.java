package nmk.server.cli.play;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import nmk.client.Address;
import nmk.client.Console;
import nmk.client.Failure;
import nmk.client.Venue;
import nmk.client.Visit;
import nmk.protocol.files.BadFileException;
import nmk.protocol.message.Request;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Setup;
import nmk.protocol.message.TimeControl;
import nmk.server.cli.options.CaOption;
import nmk.server.cli.options.OptionChecks;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that opens a room and plays in it, on the server that is named or on its own. */
abstract class RoomCommand implements Callable<Integer> {
  @Mixin final GameOptions game = new GameOptions();
  @Mixin private final ComputerOptions computer = new ComputerOptions();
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

  @Option(names = "--rated", description = "Plays for a rating. The first time, add --name.")
  private boolean rated;

  @Option(
      names = "--server",
      paramLabel = "[tls://]HOST[:PORT]",
      description = "Plays on that server.")
  private @Nullable Address server;

  @Mixin private final CaOption ca = new CaOption();

  protected abstract Settings.Against opponent();

  abstract void playOnOwnServer(Request.Create create) throws Exception;

  String usualGame() {
    return "nmk";
  }

  @Override
  public Integer call() throws Exception {
    Request.Create create = create();
    server = ca.applyTo(server);
    if (server == null) {
      playOnOwnServer(create);
    } else {
      play(Venue.remote(server), create);
    }
    return 0;
  }

  Request.Create create() throws BadFileException, Failure {
    Settings asked = OptionChecks.checked(computer::settings);
    Optional<FromOption.Opening> opening = from.opening(game);
    Setup setup =
        opening.isPresent()
            ? opening.get().setup()
            : game.setup(usualGame(), asked.seed(), /* remote= */ server != null);
    int usual = opening.map(FromOption.Opening::first).orElse(1);
    Settings settings =
        asked
            .against(opponent(), asked.level())
            .startedBy(second ? Seats.other(usual) : usual)
            .timed(clock)
            .hiding(hidden)
            .ratedIf(rated);
    String name = console.name();
    return OptionChecks.checked(
        rated ? "--rated does not go with that: " : "",
        () ->
            new Request.Create(
                setup,
                settings,
                name,
                opening.map(FromOption.Opening::moves).orElse(null),
                opening.map(FromOption.Opening::taken).orElse(null)));
  }

  void play(Venue venue, Request.Create create) throws Failure, IOException, InterruptedException {
    try (Console open = console.open()) {
      new Visit(open, venue, ConsoleOptions.seats(), create).run();
    }
  }
}
