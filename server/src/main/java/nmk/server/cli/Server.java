package nmk.server.cli;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.security.SecureRandom;
import java.util.concurrent.CompletableFuture;
import nmk.protocol.message.Size;
import nmk.server.ai.SearchPool;
import nmk.server.net.Network;
import nmk.server.net.Transport;
import nmk.server.room.Journal;
import nmk.server.room.Lobby;
import nmk.server.room.Services;

/** A whole server, put together. */
final class Server implements AutoCloseable {
  static final int MAX_CONNECTIONS = 50_000;
  static final int MAX_ROOMS = 25_000;

  private final Network network;
  private final SearchPool searches;
  private final Lobby lobby;

  Server(Size defaultSize, Transport transport, int maxConnections, int maxRooms) {
    Games games = new Games(defaultSize);
    network = new Network(transport, maxConnections);
    searches = new SearchPool(games, Runtime.getRuntime().availableProcessors());
    Journal forgetful = (room, entries, done) -> done.accept(true);
    lobby =
        new Lobby(
            new Services(games, searches, forgetful, network.loop(), new SecureRandom()), maxRooms);
  }

  InetSocketAddress listen(InetSocketAddress address) throws IOException {
    return network.listen(address, lobby);
  }

  /** Completes as soon as no player is connected. */
  CompletableFuture<Void> deserted() {
    CompletableFuture<Void> deserted = new CompletableFuture<>();
    network.loop().execute(() -> lobby.whenDeserted(() -> deserted.complete(null)));
    return deserted;
  }

  @Override
  public void close() {
    network.close();
    searches.close();
  }
}
