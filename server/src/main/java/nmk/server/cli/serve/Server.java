package nmk.server.cli.serve;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.SecureRandom;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Function;
import java.util.function.IntSupplier;
import nmk.client.Address;
import nmk.server.ai.SearchPool;
import nmk.server.club.ServedClub;
import nmk.server.cluster.Router;
import nmk.server.journal.Cluster;
import nmk.server.journal.Store;
import nmk.server.limits.Limits;
import nmk.server.lobby.Club;
import nmk.server.lobby.Coach;
import nmk.server.lobby.Lobby;
import nmk.server.lobby.LoneServer;
import nmk.server.lobby.RoomFinder;
import nmk.server.lobby.Rooms;
import nmk.server.net.Network;
import nmk.server.net.discovery.Announcement;
import nmk.server.net.socket.Descriptors;
import nmk.server.net.socket.Transport;
import nmk.server.net.tls.Handshakes;
import nmk.server.net.web.HostNames;
import nmk.server.net.web.Site;
import nmk.server.room.Services;
import nmk.server.store.MemoryStore;
import nmk.server.study.StudyPool;
import nmk.server.study.Tutor;
import org.jspecify.annotations.Nullable;

/** A whole server, put together. */
public final class Server implements AutoCloseable {
  private final Network network;
  private final Deque<Runnable> closers = new ArrayDeque<>();
  private @Nullable Lobby lobby;
  private IntSupplier searchQueue = () -> 0;
  private List<String> pages = List.of();
  private Handshakes handshakes = Handshakes.PLAIN;
  private int gamePort;

  public Server(Transport transport) {
    network = new Network(transport);
  }

  /** For the ports that are opened from now on. */
  public void use(Handshakes handshakes) {
    this.handshakes = handshakes;
  }

  /** To be called before the first port is opened. */
  public void keepWithin(Descriptors descriptors) {
    network.keepWithin(descriptors);
  }

  public List<Address> reach(InetSocketAddress listening) {
    return PublicAddresses.of(listening, handshakes);
  }

  public InetSocketAddress listen(InetSocketAddress address) throws IOException {
    InetSocketAddress listening = network.listen(address, handshakes);
    gamePort = listening.getPort();
    return listening;
  }

  /** {@code opener} makes the store, given the way to the rooms' thread. */
  public void open(RoomDefaults defaults, Limits limits, Function<Executor, Store> opener) {
    open(defaults, limits, opener, grounds -> new ServedClub(grounds, OperatorKey::read));
  }

  private void open(
      RoomDefaults defaults,
      Limits limits,
      Function<Executor, Store> opener,
      Function<Club.Grounds, Club> club) {
    Store store = opener.apply(this::onRoomsThread);
    closers.push(store::close);
    Games games = new Games(defaults);
    SearchPool searches = new SearchPool(games, Runtime.getRuntime().availableProcessors());
    closers.push(searches::close);
    searchQueue = searches::unanswered;
    ExecutorService background =
        Executors.newSingleThreadExecutor(work -> new Thread(work, "records"));
    closers.push(background::shutdownNow);
    Services services =
        new Services(
            games,
            searches,
            store,
            this::onRoomsThread,
            background,
            Runtime.getRuntime().maxMemory(),
            new SecureRandom(),
            System::nanoTime,
            InstantSource.system());
    Coach coach =
        new StudyPool(
            new Tutor(games), Runtime.getRuntime().availableProcessors(), searches::unanswered);
    Store.Contents contents = store.load();
    lobby =
        network.open(() ->
            new Lobby(
                services, coach, limits, contents, rooms -> finder(rooms, store, contents), club));
  }

  private RoomFinder finder(Rooms rooms, Store store, Store.Contents contents) {
    Optional<Cluster> cluster = store.cluster();
    if (cluster.isEmpty()) {
      return new LoneServer(rooms, contents.nextSerial());
    }
    ExecutorService names = Executors.newSingleThreadExecutor(work -> new Thread(work, "names"));
    closers.push(names::shutdownNow);
    return new Router(rooms, cluster.get(), network.links(names));
  }

  /** Opens on loopback, with no store and no limits, for this process's own use. */
  public Address openPrivately() throws IOException {
    InetAddress loopback = InetAddress.getLoopbackAddress();
    int port = listen(new InetSocketAddress(loopback, 0)).getPort();
    open(RoomDefaults.PLAIN, Limits.LOCAL, thread -> new MemoryStore(), _ -> Club.NONE);
    return Address.of(loopback, port);
  }

  private void onRoomsThread(Runnable work) {
    try {
      network.loop().execute(work);
    } catch (RejectedExecutionException closed) {
      // Nobody is left to hear the answer.
    }
  }

  public void servePage(InetSocketAddress address, HostNames names) throws IOException {
    List<String> links = reach(address).stream().map(Address::asPage).toList();
    Site.Addresses addresses =
        new Site.Addresses(links.getFirst(), gamePort, handshakes.tls() != null);
    network.listenForBrowsers(address, handshakes, names, addresses, searchQueue);
    pages = links;
  }

  /** Where a browser finds the page; nowhere if it is off. */
  public List<String> pages() {
    return pages;
  }

  void announce(InetSocketAddress address) {
    // Whoever finds a server this way dials its bare address, with no header and no name to check.
    if (handshakes.isPlain()) {
      closers.push(Announcement.start(address)::close);
    }
  }

  /** Completes as soon as no player is connected. */
  public CompletableFuture<Void> unattended() {
    CompletableFuture<Void> unattended = new CompletableFuture<>();
    onRoomsThread(() -> requireNonNull(lobby).whenUnattended(() -> unattended.complete(null)));
    return unattended;
  }

  @Override
  public void close() {
    network.close();
    closers.forEach(Runnable::run);
  }
}
