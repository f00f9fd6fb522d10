package nmk.server.cli.serve;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import nmk.client.Address;
import nmk.protocol.files.BadFileException;
import nmk.protocol.message.Rules;
import nmk.protocol.message.TimeControl;
import nmk.server.cli.options.BoardOptions;
import nmk.server.cli.process.LibrarySettings;
import nmk.server.cli.process.StopSignal;
import nmk.server.net.socket.Transport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Runs a server.")
public final class ServeCommand implements Callable<Integer> {
  @Mixin private final ServerOptions options = new ServerOptions();
  @Mixin private final BoardOptions board = new BoardOptions();

  @Option(
      names = "--exact",
      description = "In rooms that name no board, only a line of exactly K wins.")
  private boolean exact;

  @Option(
      names = "--clock",
      paramLabel = "5+3",
      description =
          "For rooms that name no clock: minutes for each player, and seconds added after each move.")
  private @Nullable TimeControl clock;

  RoomDefaults roomDefaults() throws BadFileException {
    return new RoomDefaults(board.size(), exact ? Rules.EXACT : Rules.FREE, clock);
  }

  @Override
  public Integer call() throws Exception {
    LibrarySettings.showLog();
    RoomDefaults defaults = roomDefaults();
    try (Server server = new Server(Transport.fastest())) {
      CompletableFuture<Void> stop = StopSignal.next();
      for (Address address : server.reach(options.start(server, defaults, 1))) {
        System.out.println("Listening on " + address);
      }
      server.pages().forEach(page -> System.out.println("Page at " + page));
      stop.get();
    }
    return 0;
  }
}
