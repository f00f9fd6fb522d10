package nmk.client.load;

import static java.util.Objects.requireNonNull;

import io.netty.channel.Channel;
import java.io.IOException;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import nmk.protocol.json.Codec;
import nmk.protocol.json.Lines;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Request;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Status;
import org.jspecify.annotations.Nullable;

/** Two players who put marks on random empty cells, game after game, and their spectators. */
final class BotRoom {
  final CompletableFuture<Void> seated = new CompletableFuture<>();

  private final Load load;
  private final Plan plan;
  private final SplittableRandom random;
  private final @Nullable Channel[] players = new Channel[3];

  /** Those before the ply are taken. */
  private final int[] cells;

  private String room = "";
  private int listeners;
  private int nextServer;
  private int ply;
  private int turn;

  /** How many listeners have had the move or the new game that is under way. */
  private int heard;

  private long due;

  BotRoom(Load load, int number, SplittableRandom random) {
    this.nextServer = number;
    this.load = load;
    this.plan = load.plan;
    this.random = random;
    cells = IntStream.range(0, plan.size().rows() * plan.size().cols()).toArray();
  }

  void open() {
    Settings settings = Settings.DEFAULT.against(Settings.Against.HUMAN, 1);
    enter(1, new Request.Create(new Setup.Nmk(plan.size()), settings, null, null));
  }

  void begin(long firstDue) {
    due = firstDue;
    moveWhenDue();
  }

  private void enter(int seat, Request entrance) {
    load.connect(
        nextServer++,
        (channel, event) -> {
          if (event instanceof Event.Welcome) {
            players[seat] = channel;
            send(channel, entrance);
          } else {
            hear(event);
          }
        });
  }

  private void hear(Event event) {
    switch (event) {
      case Event.Moved moved -> moved(moved);
      case Event.State state when state.status() == Status.PLAYING -> started(state);
      case Event.Joined joined when joined.seat() == 1 -> {
        room = joined.room();
        enter(2, new Request.Join(room, null));
      }
      case Refused refusal -> load.fail(new IOException(refusal.message()));
      default -> {}
    }
  }

  private void started(Event.State state) {
    turn = state.turn();
    if (seated.isDone()) {
      if (everybodyHasHeard()) {
        ply = 0;
        moveWhenDue();
      }
    } else if (++listeners == 2 + plan.spectators()) {
      seated.complete(null);
    } else if (listeners >= 2) {
      enter(Seats.NONE, new Request.Watch(room, null));
    }
  }

  private void moved(Event.Moved moved) {
    if (moved.ply() != ply || !moved.effect().play().equals(cell(ply - 1))) {
      load.fail(new IOException("the server told another move than was made"));
    } else if (everybodyHasHeard()) {
      load.latencies.recordValue((System.nanoTime() - due) / 1000);
      // A move that goes out late was due all the same, so its wait is counted.
      due += plan.pace().toNanos();
      turn = moved.turn();
      if (turn == Seats.NONE) {
        for (int seat = 1; seat <= 2; seat++) {
          send(requireNonNull(players[seat]), new Request.Again());
        }
      } else {
        moveWhenDue();
      }
    }
  }

  private boolean everybodyHasHeard() {
    heard = (heard + 1) % listeners;
    return heard == 0;
  }

  private void moveWhenDue() {
    if (plan.pace().isZero()) {
      due = System.nanoTime();
      move();
    } else {
      var _ = load.loop.schedule(this::move, due - System.nanoTime(), TimeUnit.NANOSECONDS);
    }
  }

  private void move() {
    int pick = random.nextInt(ply, cells.length);
    int cell = cells[pick];
    cells[pick] = cells[ply];
    cells[ply] = cell;
    send(requireNonNull(players[turn]), new Request.Move(cell(ply), ++ply));
  }

  private Cell cell(int index) {
    return new Cell(cells[index] / plan.size().cols(), cells[index] % plan.size().cols());
  }

  private static void send(Channel channel, Request request) {
    var _ = channel.writeAndFlush(Lines.framed(Codec.encode(request, null)), channel.voidPromise());
  }
}
