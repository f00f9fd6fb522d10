package nmk.server.room;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Request;
import nmk.server.journal.Cluster;
import nmk.server.journal.RankedListing;
import nmk.server.journal.SavedRoom;
import nmk.server.journal.Sitting;
import org.jspecify.annotations.Nullable;

/** Takes calls to the server that owns their room, and waits with them while it has none. */
final class Router implements Cluster.Member {
  private static final int TICKS_A_BEAT = 10;

  /** Longer than a takeover, and shorter than clients wait for a silent server. */
  private static final long PATIENCE_NANOS = 8_000_000_000L;

  private static final Refused UNREACHABLE =
      new Refused(
          ErrorCode.UNAVAILABLE,
          "That room cannot be reached just now. Nothing is lost. Try again soon.");

  /** A call on its way to a room: the one with that code, or any with an open seat. */
  private record Search(Call call, @Nullable String code, Runnable noneElsewhere, long began) {}

  final Cluster cluster;
  private final Lobby lobby;
  private final Hall hall;
  private final Links links;
  private final Heartbeat heartbeat;
  private final Map<Long, Set<Relay>> relaysByEpoch = new HashMap<>();
  private final List<Search> waiting = new ArrayList<>();

  /** The epochs at whose address another server has answered. */
  private final Set<Long> misplaced = new HashSet<>();

  private final Map<Long, RelayWatch> watchesByEpoch = new HashMap<>();

  private long ticks;

  Router(Lobby lobby, Cluster cluster, Links links) {
    this.lobby = lobby;
    this.hall = lobby.hall();
    this.cluster = cluster;
    this.links = links;
    this.heartbeat = new Heartbeat(hall, cluster, links);
  }

  void tick() {
    watchesByEpoch.values().forEach(RelayWatch::tick);
    if (ticks++ % TICKS_A_BEAT != 0) {
      return;
    }
    List<Search> again = List.copyOf(waiting);
    waiting.clear();
    again.forEach(this::attempt);
    watchesByEpoch.values().stream().filter(watch -> !watch.isNeeded()).forEach(RelayWatch::close);
    watchesByEpoch.values().removeIf(watch -> !watch.isNeeded());
    Set<Long> known = new HashSet<>(relaysByEpoch.keySet());
    known.addAll(watchesByEpoch.keySet());
    heartbeat.beat(living -> cutOffTheDead(known, living));
  }

  /** A paused server's sockets stay open, so the end of its lease is the only sign. */
  private void cutOffTheDead(Set<Long> known, Map<Long, Cluster.Contact> living) {
    misplaced.retainAll(living.keySet());
    for (long epoch : known) {
      if (!living.containsKey(epoch)) {
        List.copyOf(relaysByEpoch.getOrDefault(epoch, Set.of())).forEach(Relay::broke);
        Optional.ofNullable(watchesByEpoch.remove(epoch)).ifPresent(RelayWatch::cutOff);
      }
    }
    watchesByEpoch.forEach(this::connect);
  }

  /** The watch over the server with that lease, which relays a client to this one. */
  RelayWatch watch(long epoch) {
    RelayWatch watch = watchesByEpoch.computeIfAbsent(epoch, key -> new RelayWatch(hall.time()));
    connect(epoch, watch);
    return watch;
  }

  private void connect(long epoch, RelayWatch watch) {
    Cluster.Contact server = heartbeat.servers().get(epoch);
    if (server != null) {
      watch.connect(links, server);
    }
  }

  /** Null until the first beat. */
  @Nullable Long ownEpoch() {
    return heartbeat.servers().entrySet().stream()
        .filter(server -> server.getValue().equals(cluster.self()))
        .map(Map.Entry::getKey)
        .findAny()
        .orElse(null);
  }

  /** Takes the call to the room's owner. {@code missing} answers it if there is no such room. */
  void enter(Call call, String code, Runnable missing) {
    attempt(new Search(call, code, missing, now()));
  }

  /** {@code here} runs if the seat is for this server to give. */
  void seat(Call call, Runnable here) {
    attempt(new Search(call, null, here, now()));
  }

  private void attempt(Search search) {
    if (search.call.from().isClosed()) {
      return;
    }
    if (search.code != null && lobby.room(search.code) != null) {
      lobby.handle(search.call);
    } else if (now() - search.began > PATIENCE_NANOS) {
      search.call.answer(UNREACHABLE);
    } else {
      hall.when(
          search.code == null
              ? cluster.findSeat().thenApply(Optional::of)
              : cluster.find(search.code),
          found -> found.ifPresentOrElse(at -> go(search, at.owner()), search.noneElsewhere),
          () -> storeIsAway(search));
    }
  }

  /** One who comes back to a seat is more likely a program than a person, and would rather wait. */
  private void storeIsAway(Search search) {
    if (search.call.request() instanceof Request.Resume) {
      waiting.add(search);
    } else {
      search.call.answer(Librarian.CANNOT_READ);
    }
  }

  private void go(Search search, Cluster.@Nullable Owner owner) {
    Session session = search.call.from();
    boolean here = owner != null && owner.contact().equals(cluster.self());
    if (here && search.code == null) {
      search.noneElsewhere.run();
    } else if (owner == null || here || session.isClosed()) {
      waiting.add(search);
    } else {
      Relay relay = new Relay(this, links, owner, search.call, () -> waiting.add(search));
      relaysByEpoch.computeIfAbsent(owner.epoch(), epoch -> new HashSet<>()).add(relay);
      session.relayTo(relay);
    }
  }

  void keyRefused(Cluster.Owner owner) {
    if (misplaced.add(owner.epoch())) {
      RoomLog.strangerAt(owner.contact());
    }
  }

  void closed(Relay relay) {
    Set<Relay> relays = relaysByEpoch.get(relay.epoch());
    if (relays != null && relays.remove(relay) && relays.isEmpty()) {
      relaysByEpoch.remove(relay.epoch());
    }
  }

  boolean isKey(String key) {
    return MessageDigest.isEqual(key.getBytes(UTF_8), cluster.self().key().getBytes(UTF_8));
  }

  @Override
  public void adopted(SavedRoom room) {
    lobby.restore(room);
  }

  @Override
  public void lost(String code) {
    lobby.giveUp(code);
  }

  @Override
  public @Nullable RankedListing place(Sitting sitting, Set<Integer> absentSeats) {
    IntPredicate connected = seat -> !absentSeats.contains(seat);
    Long rank = RankedListing.rank(sitting, connected);
    if (rank == null) {
      return null;
    }
    Table table = new Table(hall.services().rulebook(), new SavedRoom(sitting, List.of()));
    return new RankedListing(rank, table.listing(connected));
  }

  private long now() {
    return hall.services().nanos().getAsLong();
  }
}
