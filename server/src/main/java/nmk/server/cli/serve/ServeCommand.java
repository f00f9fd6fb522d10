package nmk.server.cli.serve;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import nmk.client.Address;
import nmk.protocol.message.Size;
import nmk.server.cli.options.BoardOptions;
import nmk.server.cli.process.LibrarySettings;
import nmk.server.cli.process.StopSignal;
import nmk.server.net.socket.Transport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "serve", description = "Runs a server.")
public final class ServeCommand implements Callable<Integer> {
  @Mixin private final ServerOptions options = new ServerOptions();
  @Mixin private final BoardOptions board = new BoardOptions();

  @Override
  public Integer call() throws Exception {
    LibrarySettings.showLog();
    Size size = board.size();
    try (Server server = new Server(Transport.fastest())) {
      CompletableFuture<Void> stop = StopSignal.next();
      for (Address address : server.reach(options.start(server, size, 1))) {
        System.out.println("Listening on " + address);
      }
      server.pages().forEach(page -> System.out.println("Page at " + page));
      stop.get();
    }
    return 0;
  }
}
