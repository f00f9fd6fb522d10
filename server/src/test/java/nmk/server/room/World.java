package nmk.server.room;

import static org.assertj.core.api.Assertions.assertThat;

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
import java.util.function.Consumer;
import nmk.protocol.json.Notice;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Event;
import nmk.protocol.message.Play;
import nmk.protocol.message.Request;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import nmk.protocol.text.Picture;
import nmk.server.ai.Advice;
import nmk.server.ai.Computer;
import nmk.server.game.Game;
import nmk.server.game.Rulebook;
import nmk.server.game.nmk.NmkGame;
import nmk.server.journal.Cluster;
import nmk.server.journal.Entry;
import nmk.server.journal.SavedRoom;
import nmk.server.journal.Store;
import nmk.server.store.MemoryStore;

/** A lobby whose clock, store and computer move only when a test says so. */
final class World implements Computer, Store {
  static final Duration GRACE = Duration.ofSeconds(20);

  static final int MOST_ROOMS = 100;

  final Random random;
  final List<Client> clients = new ArrayList<>();
  final Queue<Runnable> writes = new ArrayDeque<>();
  final Queue<Runnable> searches = new ArrayDeque<>();
  final List<Integer> thinkTimes = new ArrayList<>();
  final Queue<Runnable> background = new ArrayDeque<>();
  boolean diskFull;
  int gamesStarted;

  /** These two hold from the next restart on. */
  Limits limits = new Limits(100, 100, 100, 100, 0, GRACE, 30_000);

  long heapBytes = 1L << 30;

  private final Queue<Runnable> tasks = new ArrayDeque<>();
  private final Map<String, SavedRoom> disk = new TreeMap<>();
  private final Store archive = new MemoryStore();
  private final Cluster cluster;
  private final Links links;
  private long nanos;
  private long nextSerial;
  private Lobby lobby;

  World(long seed) {
    this(seed, null, null);
  }

  World(long seed, Cluster cluster, Links links) {
    this.cluster = cluster;
    this.links = links;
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
            return setup.equals(Setup.USUAL) ? new Setup.Nmk(Size.TIC_TAC_TOE) : setup;
          }

          @Override
          public int footprint(Setup setup) {
            return 0;
          }

          @Override
          public Game start(Setup setup, int starter, long deal) {
            gamesStarted++;
            return new NmkGame(((Setup.Nmk) setup).size(), starter);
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
    lobby = new Lobby(services, limits, load());
    lobby.reachOut(() -> links);
  }

  @Override
  public CompletableFuture<Advice> advise(Game game, int level, int millis, Long seed) {
    return choose(game, level, millis, seed).thenApply(play -> new Advice(play, null));
  }

  @Override
  public CompletableFuture<Play> choose(Game game, int level, int millis, Long seed) {
    thinkTimes.add(millis);
    CompletableFuture<Play> answer = new CompletableFuture<>();
    Cell cell = new Cell(0, 0);
    for (int i = 1; game.objection(cell).isPresent(); i++) {
      cell = new Cell(i / 3, i % 3);
    }
    Cell firstFree = cell;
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

  void advance(int seconds) {
    advance(Duration.ofSeconds(seconds));
  }

  void advance(Duration time) {
    for (long ticks = time.dividedBy(Lobby.TICK); ticks > 0; ticks--) {
      tick(Lobby.TICK);
      settle();
    }
  }

  Client connect() {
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
    writes.add(
        () -> {
          if (!diskFull) {
            entries.forEach(entry -> keep(room, entry));
            archive.write(room, entries, written -> {});
          }
          done.accept(!diskFull);
        });
  }

  private void keep(String room, Entry entry) {
    if (entry instanceof Entry.Began began) {
      nextSerial = Math.max(nextSerial, began.sitting().serial() + 1);
      disk.put(room, new SavedRoom(began.sitting(), new ArrayList<>()));
    } else if (entry instanceof Entry.Changed changed) {
      disk.put(room, new SavedRoom(changed.sitting(), disk.get(room).moves()));
    } else if (entry instanceof Entry.Moved moved) {
      disk.get(room).moves().add(moved);
    } else if (entry instanceof Entry.Undone undone) {
      disk.get(room).moves().removeIf(move -> move.ply() > undone.ply());
    } else if (entry instanceof Entry.Closed) {
      assertThat(disk.remove(room)).isNotNull();
    }
  }

  @Override
  public Cluster cluster() {
    return cluster;
  }

  @Override
  public Contents load() {
    return new Contents("world", nextSerial, List.copyOf(disk.values()));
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
  public boolean isFullFor(String origin) {
    return false;
  }

  @Override
  public void close() {}

  /** Keeps a picture of its room, as the console does. */
  final class Client {
    private final String address;
    private int connections;
    Session session;
    Event.Joined seat;
    Picture picture;
    Event last;
    boolean woken;
    Duration heldUp = Duration.ZERO;

    Client(String address) {
      this.address = address;
    }

    void connect() {
      picture = null;
      session = lobby.connect(new Line(++connections), address).orElseThrow();
    }

    void drop() {
      session.close();
      session = null;
    }

    Event ask(Request request) {
      session.submit(request, null);
      settle();
      return last;
    }

    Event resume() {
      connect();
      return ask(new Request.Resume(seat.room(), seat.token()));
    }

    private void receive(Notice notice) {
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
          tasks.add(session::close);
          session = null;
        }
      }
    }
  }
}
