package nmk.server.cli;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import nmk.client.Address;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Size;
import nmk.protocol.text.Dialogue;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "host", description = "Opens a room for another player, on a server of its own.")
final class HostCommand extends RoomCommand {
  private static final int PORTS_TO_TRY = 100;

  @Mixin private final ServerOptions options = new ServerOptions();

  @Option(names = "--private", description = "Keeps the room out of the lists.")
  private boolean hidden;

  @Override
  Settings settings() {
    Settings usual = Settings.DEFAULT;
    return usual.against(Settings.Against.HUMAN, usual.level()).hiding(hidden);
  }

  @Override
  void playOnOwnServer(Size size, Consumer<Dialogue> entrance) throws Exception {
    try (Server server = options.server(size)) {
      InetSocketAddress listening = options.listen(server, PORTS_TO_TRY);
      InetAddress bound = listening.getAddress();
      InetAddress own = bound.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : bound;
      console.play(Address.of(own, listening.getPort()), Reach.of(listening), entrance);
      serveTheOthers(server);
    }
  }

  private static void serveTheOthers(Server server)
      throws ExecutionException, InterruptedException {
    CompletableFuture<Void> end =
        CompletableFuture.anyOf(server.deserted(), StopSignal.next()).thenAccept(any -> {});
    try {
      end.get(500, TimeUnit.MILLISECONDS);
    } catch (TimeoutException stillThere) {
      System.err.println("The server runs on until the other players have gone. Ctrl-C stops it.");
      end.get();
    }
  }
}
