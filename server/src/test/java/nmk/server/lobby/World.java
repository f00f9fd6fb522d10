package nmk.server.lobby;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import nmk.protocol.json.Notice;
import nmk.protocol.message.Action;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Event;
import nmk.protocol.message.Play;
import nmk.protocol.message.Request;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Setup;
import nmk.protocol.text.Picture;
import nmk.server.ai.Advice;
import nmk.server.ai.Computer;
import nmk.server.game.Game;
import nmk.server.game.Rulebook;
import nmk.server.journal.Entry;
import nmk.server.journal.OpenRoom;
import nmk.server.journal.Register;
import nmk.server.journal.SavedRoom;
import nmk.server.journal.Store;
import nmk.server.journal.TournamentLog;
import nmk.server.limits.Limits;
import nmk.server.room.Services;
import nmk.server.room.rules.States;
import nmk.server.store.MemoryStore;

/** A lobby whose clock, store and computer move only when a test says so. */
public final class World implements Computer, Store {
  static final Duration GRACE = Duration.ofSeconds(20);

  static final int MOST_ROOMS = 100;

  final Random random;
  final List<Client> clients = new ArrayList<>();
  public final Queue<Runnable> writes = new ArrayDeque<>();
  public final Queue<Runnable> searches = new ArrayDeque<>();
  final List<Integer> thinkTimes = new ArrayList<>();
  final Queue<Runnable> background = new ArrayDeque<>();
  final List<Consumer<Event>> studies = new ArrayList<>();
  boolean diskFull;
  int gamesStarted;

  /** Sees each event before its client does. */
  BiConsumer<Client, Event> observer = (client, event) -> {};

  /** These two hold from the next restart on. */
  Limits limits = new Limits(100, 100, 100, 100, 0, GRACE, 30_000);

  long heapBytes = 1L << 30;

  private final Queue<Runnable> tasks = new ArrayDeque<>();
  private final Map<String, OpenRoom> disk = new TreeMap<>();
  private final Store archive = new MemoryStore();
  private final Function<Rooms, RoomFinder> finding;
  private long nanos;
  private long nextSerial;
  private Lobby lobby;

  World(long seed) {
    this(seed, null);
  }

  public World(long seed, Function<Rooms, RoomFinder> finding) {
    this.finding = finding;
    random = new Random(seed);
    restart();
  }

  /** With the limits of rate and by address. */
  static World limited(long heapBytes) {
    World world = new World(1);
    world.limits = new Limits(5000, 5000, 5000, MOST_ROOMS, 200, GRACE, 30_000);
    world.heapBytes = heapBytes;
    world.restart();
    return world;
  }

  /** As after kill -9: writes under way are lost, and every connection with them. */
  void restart() {
    writes.clear();
    searches.clear();
    tasks.clear();
    background.clear();
    clients.forEach(client -> client.session = null);
    Rulebook rules =
        new Rulebook() {
          @Override
          public Setup complete(Setup setup) {
            return States.RULES.complete(setup);
          }

          @Override
          public Settings complete(Settings settings) {
            return settings;
          }

          @Override
          public int footprint(Setup setup) {
            return 0;
          }

          @Override
          public Game start(Setup setup, int starter, long deal) {
            gamesStarted++;
            return States.RULES.start(setup, starter, deal);
          }
        };
    Services services =
        new Services(
            rules,
            this,
            this,
            tasks::add,
            background::add,
            heapBytes,
            random,
            () -> nanos,
            InstantSource.fixed(Instant.EPOCH));
    Coach coach =
        new Coach() {
          @Override
          public int capacity() {
            return 4;
          }

          @Override
          public Runnable begin(Request.Study request, Consumer<Event> events) {
            studies.add(events);
            return () -> studies.remove(events);
          }
        };
    lobby =
        new Lobby(
            services,
            coach,
            limits,
            load(),
            finding == null ? rooms -> new LoneServer(rooms, nextSerial) : finding,
            _ -> Club.NONE);
  }

  @Override
  public CompletableFuture<Advice> advise(Game game, double level, int millis, Long seed) {
    return choose(game, level, millis, seed)
        .thenApply(action -> new Advice(action instanceof Play play ? play : new Cell(0, 0), null));
  }

  @Override
  public CompletableFuture<Action> choose(Game game, double level, int millis, Long seed) {
    thinkTimes.add(millis);
    CompletableFuture<Action> answer = new CompletableFuture<>();
    Cell cell = new Cell(0, 0);
    for (int i = 1; game.objection(cell).isPresent(); i++) {
      cell = new Cell(i / 5, i % 5);
    }
    Action firstFree = game.choices() == null ? cell : new Action.Choice(game.choices().getLast());
    searches.add(() -> answer.complete(firstFree));
    return answer;
  }

  void runTasks() {
    while (!tasks.isEmpty() || !background.isEmpty()) {
      runOneTask();
    }
  }

  void runOneTask() {
    (tasks.isEmpty() ? background : tasks).remove().run();
  }

  /** Lets everything happen that needs no time. */
  void settle() {
    for (runTasks(); !writes.isEmpty() || !searches.isEmpty(); runTasks()) {
      (writes.isEmpty() ? searches : writes).remove().run();
    }
  }

  void tick(Duration gap) {
    nanos += gap.toNanos();
    lobby.tick();
  }

  public void advance(int seconds) {
    advance(Duration.ofSeconds(seconds));
  }

  public void advance(Duration time) {
    for (long ticks = time.dividedBy(Lobby.TICK); ticks > 0; ticks--) {
      tick(Lobby.TICK);
      settle();
    }
  }

  public Client connect() {
    return connect("here");
  }

  Client connect(String address) {
    Client client = new Client(address);
    clients.add(client);
    client.connect();
    return client;
  }

  @Override
  public void write(String room, List<Entry> entries, Consumer<Boolean> done) {
    writes.add(() -> {
      if (!diskFull) {
        keep(room, entries);
        archive.write(room, entries, written -> {});
      }
      done.accept(!diskFull);
    });
  }

  private void keep(String code, List<Entry> entries) {
    OpenRoom room = disk.compute(code, (_, before) -> OpenRoom.after(before, entries));
    nextSerial = room == null ? nextSerial : Math.max(nextSerial, room.sitting().serial() + 1);
  }

  @Override
  public Contents load() {
    return new Contents("world", nextSerial, disk.values().stream().map(OpenRoom::saved).toList());
  }

  @Override
  public CompletableFuture<Optional<SavedRoom>> game(String room, Integer number) {
    return archive.game(room, number);
  }

  @Override
  public CompletableFuture<Event.Games> history(Long after) {
    return archive.history(after);
  }

  @Override
  public Register register() {
    return archive.register();
  }

  @Override
  public TournamentLog tournaments() {
    return archive.tournaments();
  }

  @Override
  public boolean isFullFor(String origin) {
    return false;
  }

  @Override
  public void close() {}

  /** Keeps a picture of its room, as the console does. */
  public final class Client {
    private final String address;
    private int connections;
    public Session session;
    public Event.Joined seat;
    public Picture picture;
    public Event last;
    boolean woken;
    Request asked;
    Duration heldUp = Duration.ZERO;

    Client(String address) {
      this.address = address;
    }

    public void connect() {
      picture = null;
      session = lobby.connect(new Line(++connections), address).orElseThrow();
    }

    public void drop() {
      drop(false);
    }

    void drop(boolean broke) {
      session.close(broke);
      session = null;
    }

    public Event ask(Request request) {
      send(request);
      settle();
      return last;
    }

    void send(Request request) {
      asked = request;
      session.submit(request, null);
    }

    public Event resume() {
      connect();
      return ask(new Request.Resume(seat.room(), seat.token()));
    }

    private void receive(Notice notice) {
      observer.accept(this, notice.event());
      last = notice.event();
      if (last instanceof Event.Joined joined) {
        seat = joined;
      } else if (last instanceof Event.State state) {
        picture = new Picture(state, seat.seat());
      } else if (last instanceof Event.Left left && left.seat() == seat.seat()) {
        picture = null;
      } else if (picture != null) {
        picture.update(last);
      }
    }

    /** What is sent to an earlier connection is lost. */
    private final class Line implements Peer {
      private final int number;

      Line(int number) {
        this.number = number;
      }

      @Override
      public void send(Notice notice) {
        if (number == connections && session != null) {
          receive(notice);
        }
      }

      @Override
      public int unsent() {
        return 0;
      }

      @Override
      public long heldUpNanos() {
        return heldUp.toNanos();
      }

      @Override
      public void wake() {
        woken = true;
      }

      @Override
      public void dismiss(Event reason) {
        if (number == connections && session != null) {
          Session closing = session;
          tasks.add(() -> closing.close(/* broke= */ false));
          session = null;
        }
      }
    }
  }
}
