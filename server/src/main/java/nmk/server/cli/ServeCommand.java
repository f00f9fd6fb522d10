package nmk.server.cli;

import java.net.InetSocketAddress;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import nmk.client.Address;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "serve", description = "Runs a server.")
final class ServeCommand implements Callable<Integer> {
  @Mixin private final ServerOptions options = new ServerOptions();
  @Mixin private final BoardOptions board = new BoardOptions();

  @Override
  public Integer call() throws Exception {
    try (Server server = options.server(board.size())) {
      CompletableFuture<Void> stop = StopSignal.next();
      InetSocketAddress listening = options.listen(server, 1);
      for (Address address : Reach.of(listening)) {
        System.out.println("Listening on " + address);
      }
      stop.get();
    }
    return 0;
  }
}
