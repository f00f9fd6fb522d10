package nmk.server.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.function.Predicate.not;

import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.GameFilter;
import nmk.protocol.message.Listing;
import nmk.protocol.message.Request;
import nmk.server.journal.Cluster;
import nmk.server.journal.RankedListing;
import nmk.server.journal.SavedRoom;
import nmk.server.lobby.Records;
import nmk.server.lobby.RoomFinder;
import nmk.server.lobby.Rooms;
import nmk.server.lobby.Session;
import nmk.server.room.Call;
import nmk.server.room.RoomContext;
import nmk.server.room.rules.RoomState;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes calls to the server that owns their room, and waits with them while it has none. */
public final class Router implements RoomFinder {
  private static final Logger LOG = LoggerFactory.getLogger("nmk");
  private static final int TICKS_A_BEAT = 10;

  /** Longer than a takeover, and shorter than clients wait for a silent server. */
  private static final long PATIENCE_NANOS = 8_000_000_000L;

  private static final Refused UNREACHABLE =
      new Refused(
          ErrorCode.UNAVAILABLE,
          "That room cannot be reached just now. Nothing is lost. Try again soon.");

  private final Rooms rooms;
  private final RoomContext context;
  private final Cluster cluster;
  private final Links links;
  private final Heartbeat heartbeat;
  private final Map<Long, Set<RelayedStay>> staysByEpoch = new HashMap<>();
  private final Map<Long, RelayWatch> watchesByEpoch = new HashMap<>();
  private final List<Runnable> waiting = new ArrayList<>();

  /** The epochs at whose address another server has answered. */
  private final Set<Long> misplaced = new HashSet<>();

  private long ticks;

  public Router(Rooms rooms, Cluster cluster, Links links) {
    this.rooms = rooms;
    this.context = rooms.context();
    this.cluster = cluster;
    this.links = links;
    this.heartbeat = new Heartbeat(context, cluster, links);
    cluster.join(new OwnRooms(rooms));
    // At once, so that a new server knows the others from the start.
    tick();
  }

  @Override
  public void tick() {
    watchesByEpoch.values().forEach(RelayWatch::tick);
    if (ticks++ % TICKS_A_BEAT != 0) {
      return;
    }
    List<Runnable> again = List.copyOf(waiting);
    waiting.clear();
    again.forEach(Runnable::run);
    watchesByEpoch.values().removeIf(RelayWatch::closeIfUnneeded);
    Set<Long> known = new HashSet<>(staysByEpoch.keySet());
    known.addAll(watchesByEpoch.keySet());
    heartbeat.beat(() -> cutOffTheDead(known));
  }

  /** A paused server's sockets stay open, so the end of its lease is the only sign. */
  private void cutOffTheDead(Set<Long> known) {
    Set<Long> living = heartbeat.servers().keySet();
    misplaced.retainAll(living);
    for (long epoch : known) {
      if (!living.contains(epoch)) {
        List.copyOf(staysByEpoch.getOrDefault(epoch, Set.of())).forEach(RelayedStay::broke);
        Optional.ofNullable(watchesByEpoch.remove(epoch)).ifPresent(RelayWatch::cutOff);
      }
    }
    watchesByEpoch.forEach(this::connect);
  }

  @Override
  public void enter(Session session, Call call, String code, Runnable missing) {
    Lookup lookup = new Lookup(session, call, () -> cluster.find(code), missing);
    lookup.isHere = () -> rooms.find(code) != null;
    lookup.attempt();
  }

  @Override
  public void seat(Session session, Call call, GameFilter filter, Runnable here) {
    if (session.isRelayed()) {
      here.run();
      return;
    }
    Predicate<Listing> wanted = room -> room.opening() == null && filter.passes(room.summary());
    Supplier<CompletableFuture<Optional<Cluster.Whereabouts>>> elsewhere =
        () -> cluster.findSeat(wanted).thenApply(at -> Optional.of(at).filter(not(this::isSelf)));
    new Lookup(session, call, elsewhere, here).attempt();
  }

  private boolean isSelf(Cluster.Whereabouts at) {
    return at.owner() != null && at.owner().contact().equals(cluster.self());
  }

  /** A call on its way to a room on another server. */
  private final class Lookup implements RelayedStay.Observer {
    private final Session session;
    private final Call call;
    private final Supplier<CompletableFuture<Optional<Cluster.Whereabouts>>> ask;
    private final Runnable noneElsewhere;
    private final long began = now();

    /** Whether this server has adopted the room meanwhile. */
    BooleanSupplier isHere = () -> false;

    Lookup(
        Session session,
        Call call,
        Supplier<CompletableFuture<Optional<Cluster.Whereabouts>>> ask,
        Runnable noneElsewhere) {
      this.session = session;
      this.call = call;
      this.ask = ask;
      this.noneElsewhere = noneElsewhere;
    }

    void attempt() {
      if (session.isClosed()) {
        return;
      }
      if (isHere.getAsBoolean()) {
        call.retry();
      } else if (now() - began > PATIENCE_NANOS) {
        call.answer(UNREACHABLE);
      } else {
        context.when(
            ask.get(), found -> found.ifPresentOrElse(this::go, noneElsewhere), this::storeIsAway);
      }
    }

    /**
     * One who comes back to a seat is more likely a program than a person, and would rather wait.
     */
    private void storeIsAway() {
      if (call.request() instanceof Request.Resume) {
        tryAgain();
      } else {
        call.answer(Records.CANNOT_READ);
      }
    }

    private void go(Cluster.Whereabouts at) {
      Cluster.Owner owner = at.owner();
      if (owner == null || isSelf(at) || session.isClosed()) {
        tryAgain();
      } else {
        RelayedStay stay = new RelayedStay(links, owner, heartbeat.ownEpoch(), call, this);
        session.enter(
            stay,
            () -> staysByEpoch.computeIfAbsent(owner.epoch(), epoch -> new HashSet<>()).add(stay));
      }
    }

    @Override
    public void tryAgain() {
      waiting.add(this::attempt);
    }

    @Override
    public void keyRefused(Cluster.Owner owner) {
      if (misplaced.add(owner.epoch())) {
        LOG.warn(
            "{}:{} is answered by another server than the one that advertises it. Unless that has just restarted, check its --advertise.",
            owner.contact().host(),
            owner.contact().port());
      }
    }

    @Override
    public void closed(RelayedStay stay, long epoch) {
      Set<RelayedStay> stays = staysByEpoch.get(epoch);
      if (stays != null && stays.remove(stay) && stays.isEmpty()) {
        staysByEpoch.remove(epoch);
      }
    }
  }

  @Override
  public void withSerial(LongConsumer given, Runnable failed) {
    context.when(cluster.serial(), given::accept, failed);
  }

  @Override
  public void list(Session session, Call call, long after) {
    Records.answerWithPage(
        session, call, () -> cluster.places(after, Event.PAGE + 1).thenApply(RankedListing::page));
  }

  @Override
  public CompletableFuture<Optional<SavedRoom>> read(String code) {
    return cluster.read(code);
  }

  @Override
  public boolean admitRelay(Session session, Request.Relay relay) {
    byte[] key = cluster.self().key().getBytes(UTF_8);
    if (!MessageDigest.isEqual(relay.key().getBytes(UTF_8), key)) {
      return false;
    }
    Long epoch = relay.epoch();
    RelayWatch watch = null;
    if (epoch != null) {
      watch = watchesByEpoch.computeIfAbsent(epoch, _ -> new RelayWatch(context.time()));
      connect(epoch, watch);
    }
    session.standInFor(relay.from(), watch);
    session.logIn(relay.player());
    if (watch != null) {
      watch.add(session);
    }
    return true;
  }

  private void connect(long epoch, RelayWatch watch) {
    Cluster.Contact server = heartbeat.servers().get(epoch);
    if (server != null) {
      watch.connect(links, server);
    }
  }

  @Override
  public void presenceChanged(RoomState room) {
    Set<Integer> absent =
        room.sitting()
            .seats()
            .filter(seat -> !room.isConnected(seat))
            .boxed()
            .collect(Collectors.toSet());
    cluster.notePresence(room.sitting().code(), absent);
  }

  private long now() {
    return context.services().nanos().getAsLong();
  }
}
