package nmk.server.flood;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;

/** Two people play 15-15-5 with a clock, game after game, and note how long they wait. */
final class OrdinaryGame implements AutoCloseable {
  private static final int SIDE = 15;
  private static final String CREATE =
      "{'type':'create','opponent':'human','rows':15,'cols':15,'k':5,"
          + "'clock':{'seconds':600,'increment':0}}";
  private static final int PATIENCE_MILLIS = 10_000;
  private static final int WARM_UP_MOVES = 300;

  /** The median is of the moves made during the flood; the others count its aftermath too. */
  record Delays(
      double medianMillis,
      double slowestMillis,
      double overchargeMillis,
      Optional<String> failure) {}

  private final Player one;
  private final Player two;
  private final Thread thread = new Thread(this::playUntilStopped, "ordinary game");
  private final long[] waits = new long[10_000];
  private volatile boolean floodEnded;
  private volatile boolean stopped;
  private int timedMoves;
  private long slowest;
  private long overcharge;
  private String failure;

  /** The {@code state} or {@code moved} that began the turn, and when its player had it. */
  private String lastEvent;

  private long turnBegan;
  private long lastSent;

  OrdinaryGame(InetSocketAddress server) throws IOException {
    one = new Player(server, PATIENCE_MILLIS);
    two = new Player(server, PATIENCE_MILLIS);
    String room = Fields.text(one.send(CREATE).skipTo("joined"), "room");
    one.skipTo("state");
    two.send(Requests.join(room));
    receive("state", one, two);
    for (int i = 0; i < WARM_UP_MOVES; i++) {
      play();
    }
  }

  void start() throws IOException {
    // The clock has run through the set-up; this move is charged for that, and not counted.
    play();
    slowest = 0;
    overcharge = 0;
    thread.start();
  }

  void floodEnded() {
    floodEnded = true;
  }

  Delays stop() throws InterruptedException {
    stopped = true;
    thread.join();
    Arrays.sort(waits, 0, timedMoves);
    return new Delays(
        waits[timedMoves / 2] / 1e6, slowest / 1e6, overcharge / 1e6, Optional.ofNullable(failure));
  }

  private void playUntilStopped() {
    Random random = new Random(1);
    try {
      while (!stopped) {
        Thread.sleep(random.nextInt(10, 21));
        boolean besideTheFlood = !floodEnded;
        long wait = play();
        if (besideTheFlood) {
          waits[timedMoves++] = wait;
        }
      }
    } catch (IOException | InterruptedException e) {
      failure = "the game broke off (" + e.getMessage() + ")";
      slowest = Math.max(slowest, System.nanoTime() - lastSent);
    }
  }

  /** A rematch is timed as a move is, or a stall could pass unseen between two games. */
  private long play() throws IOException {
    int turn = Fields.number(lastEvent, "turn");
    lastSent = System.nanoTime();
    if (turn == 0) {
      receive("state", one.send(Requests.AGAIN), two.send(Requests.AGAIN));
    } else {
      move(turn);
    }
    long wait = System.nanoTime() - lastSent;
    slowest = Math.max(slowest, wait);
    return wait;
  }

  /** Cells are taken in reading order, so the starter wins on a diagonal with move 61. */
  private void move(int seat) throws IOException {
    int ply = Fields.number(lastEvent, "ply");
    long clockBefore = Fields.clockMillis(lastEvent, seat);
    long taken = lastSent - turnBegan;
    Player mover = seat == 1 ? one : two;
    mover.send(Requests.move(ply / SIDE, ply % SIDE));
    receive("moved", seat == 1 ? two : one, mover);
    long charged = (clockBefore - Fields.clockMillis(lastEvent, seat)) * 1_000_000;
    overcharge = Math.max(overcharge, charged - taken);
  }

  private void receive(String type, Player next, Player other) throws IOException {
    lastEvent = next.skipTo(type);
    turnBegan = System.nanoTime();
    other.skipTo(type);
  }

  @Override
  public void close() throws IOException {
    one.close();
    two.close();
  }
}
