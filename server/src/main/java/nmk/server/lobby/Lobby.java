package nmk.server.lobby;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import nmk.protocol.json.Codec;
import nmk.protocol.json.Notice;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Request;
import nmk.server.journal.Store;
import nmk.server.limits.ClientLimits;
import nmk.server.limits.Limits;
import nmk.server.limits.Origin;
import nmk.server.limits.ServerLimits;
import nmk.server.metrics.Readings;
import nmk.server.room.Call;
import nmk.server.room.GameTime;
import nmk.server.room.RoomContext;
import nmk.server.room.Services;

/** Welcomes connections, and says which part answers which request. */
public final class Lobby {
  /** How often {@link #tick} is to be called. */
  public static final Duration TICK = GameTime.TICK;

  public static final Refused FULL =
      new Refused(ErrorCode.SERVER_FULL, "The server has too many connections. Try later.");

  private final ServerLimits limits;
  private final RoomContext context;
  private final Rooms rooms;
  private final RoomFinder finder;
  private final Opener opener;
  private final Records records;
  private final Studies studies;
  private final Entrances entrances;
  private final Club club;
  private final Session.Dispatcher dispatcher;
  private Event.Welcome welcome;

  /** Sets up again the rooms that the store holds. */
  public Lobby(
      Services services,
      Coach coach,
      Limits given,
      Store.Contents contents,
      Function<Rooms, RoomFinder> finding,
      Function<Club.Grounds, Club> founding) {
    Readings readings = new Readings();
    limits =
        new ServerLimits(
            given, services.heapBytes(), services.nanos(), services.thread(), readings);
    context = RoomContext.of(services, given, limits.allowances, readings);
    welcome =
        new Event.Welcome(Codec.VERSION, "type help, or send JSON", contents.identity(), null);
    rooms = new Rooms(context, limits.census);
    contents.openRooms().forEach(rooms::restore);
    finder = finding.apply(rooms);
    rooms.whenPresenceChanges(finder::presenceChanged);
    opener = new Opener(rooms, finder, limits.census);
    records = new Records(rooms, finder);
    studies = new Studies(coach, rooms);
    entrances = new Entrances(rooms, finder, opener, records);
    club = founding.apply(new Club.Grounds(rooms, finder));
    dispatcher = (session, call) -> club.screen(session, call, passed -> dispatch(session, passed));
  }

  /** From now on, the welcome says that there is a page on this port. */
  public void pageOpened(int port) {
    welcome = new Event.Welcome(welcome.protocol(), welcome.hint(), welcome.server(), port);
  }

  /** Welcomes the peer, or dismisses it if the server is full. */
  public Optional<Session> connect(Peer peer, String address) {
    Optional<Origin> origin = limits.census.admit(address);
    if (origin.isEmpty()) {
      peer.dismiss(FULL);
      return Optional.empty();
    }
    peer.send(new Notice(welcome, null));
    return Optional.of(
        new Session(dispatcher, context, peer, new ClientLimits(limits, origin.get())));
  }

  /** Counts a connection against the caps, if they allow it. Returns what gives the place back. */
  public Optional<Runnable> reserve(String address) {
    return limits.census.admit(address).map(origin -> () -> limits.census.release(origin));
  }

  private void dispatch(Session session, Call call) {
    if (call.isEntrance() && session.isInARoom()) {
      call.refuse(ErrorCode.ALREADY_IN_ROOM, "You are in a room already. Leave it first.");
      return;
    }
    switch (call.request()) {
      case Request.Ping _ -> call.answer(new Event.Pong());
      case Request.Create create -> opener.create(session, call, create, () -> {});
      case Request.Join join -> entrances.join(session, call, join);
      case Request.Watch watch -> entrances.enter(session, call, watch.room());
      case Request.Resume resume -> entrances.resume(session, call, resume);
      case Request.ListRooms list ->
          finder.list(session, call, requireNonNullElse(list.after(), -1L));
      case Request.History history -> records.history(session, call, history.after());
      case Request.GetRecord record -> records.record(session, call, record);
      case Request.Study study -> studies.begin(session, call, study);
      case Request.Stop _ -> {
        session.endStudy();
        call.answer(new Event.Done());
      }
      case Request.Relay relay -> admitRelay(session, call, relay);
      default -> session.submitToRoom(call);
    }
  }

  private void admitRelay(Session session, Call call, Request.Relay relay) {
    if (finder.admitRelay(session, relay)) {
      call.answer(new Event.Pong());
    } else {
      call.refuse(ErrorCode.NOT_ALLOWED, "Only another server on the same database may relay.");
    }
  }

  /** Lets time pass for the clocks and the absent. */
  public void tick() {
    context.time().tick(context.journal().tick());
    if (canTakeMoves()) {
      rooms.tellClocks();
    }
    limits.tick();
    finder.tick();
    club.tick();
  }

  /** Runs {@code action} as soon as no player is connected. */
  public void whenUnattended(Runnable action) {
    rooms.whenUnattended(action);
  }

  public Readings readings() {
    return context.readings();
  }

  public boolean canTakeMoves() {
    return context.time().isRunning();
  }
}
