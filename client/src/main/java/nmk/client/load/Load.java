package nmk.client.load;

import static java.util.Objects.requireNonNull;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nmk.client.Address;
import nmk.client.Dialer;
import nmk.client.Failure;
import nmk.protocol.json.BadMessageException;
import nmk.protocol.json.Codec;
import nmk.protocol.message.Event;
import nmk.protocol.message.Printable;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.Recorder;

/** One run. All rooms play on one event loop; the caller's thread only watches. */
public final class Load {
  /** More at once could overflow the server's queue of connections. */
  private static final int SEATED_AT_ONCE = 50;

  private static final int PATIENCE_SECONDS = 30;

  final Plan plan;
  final EventLoop loop;

  /** Microseconds from when a move was due until its last listener had it. */
  final Recorder latencies = new Recorder(3);

  private final CompletableFuture<Void> failure = new CompletableFuture<>();

  private Load(Plan plan, EventLoop loop) {
    this.plan = plan;
    this.loop = loop;
  }

  /** Returns the report's lines. */
  public static List<String> run(Plan plan, Consumer<String> progress)
      throws Failure, InterruptedException {
    EventLoopGroup group =
        new MultiThreadIoEventLoopGroup(
            1, new DefaultThreadFactory("load", true), NioIoHandler.newFactory());
    try {
      return new Load(plan, group.next()).run(progress);
    } finally {
      group.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
    }
  }

  private List<String> run(Consumer<String> progress) throws Failure, InterruptedException {
    List<BotRoom> rooms = seat(progress);
    loop.execute(() -> {
      long start = System.nanoTime();
      for (int i = 0; i < rooms.size(); i++) {
        rooms.get(i).begin(start + plan.pace().toNanos() * i / rooms.size());
      }
    });
    watch("warming up", plan.warmUp(), progress);
    long start = System.nanoTime();
    Histogram all = watch("playing", plan.length(), progress);
    if (all.getTotalCount() == 0) {
      throw new Failure("No move was answered in that time: give it more --seconds.");
    }
    List<String> report = new ArrayList<>();
    report.add("moves : " + all.getTotalCount());
    report.add(
        "moves a second : " + all.getTotalCount() * 1_000_000_000 / (System.nanoTime() - start));
    for (String percent : List.of("50", "90", "99", "99.9", "100")) {
      report.add("p" + percent + " : " + millis(all, Double.parseDouble(percent)));
    }
    return report;
  }

  private List<BotRoom> seat(Consumer<String> progress) throws Failure, InterruptedException {
    SplittableRandom random = new SplittableRandom(plan.seed());
    List<BotRoom> rooms = new ArrayList<>();
    while (rooms.size() < plan.games()) {
      List<BotRoom> batch =
          IntStream.range(rooms.size(), Math.min(rooms.size() + SEATED_AT_ONCE, plan.games()))
              .mapToObj(number -> new BotRoom(this, number, random.split()))
              .toList();
      loop.execute(() -> batch.forEach(BotRoom::open));
      CompletableFuture<?> seated =
          CompletableFuture.allOf(
              batch.stream().map(room -> room.seated).toArray(CompletableFuture<?>[]::new));
      if (!await(seated, PATIENCE_SECONDS)) {
        throw new Failure(
            "A game did not start within " + PATIENCE_SECONDS + " s: check the server.");
      }
      rooms.addAll(batch);
      progress.accept("seated " + rooms.size() + " of " + plan.games() + " games");
    }
    return rooms;
  }

  private Histogram watch(String what, Duration length, Consumer<String> progress)
      throws Failure, InterruptedException {
    Histogram all = new Histogram(3);
    latencies.reset();
    for (int second = 1; second <= length.toSeconds(); second++) {
      await(failure, 1);
      Histogram last = latencies.getIntervalHistogram();
      all.add(last);
      progress.accept(
          what
              + " "
              + second
              + "/"
              + length.toSeconds()
              + " s: "
              + last.getTotalCount()
              + " moves, p99 "
              + millis(last, 99));
    }
    return all;
  }

  /** Returns whether it happened in time. */
  private boolean await(CompletableFuture<?> event, int seconds)
      throws Failure, InterruptedException {
    try {
      CompletableFuture.anyOf(event, failure).get(seconds, TimeUnit.SECONDS);
      return true;
    } catch (TimeoutException _) {
      return false;
    } catch (ExecutionException e) {
      throw new Failure(
          "The load on "
              + plan.servers().stream().map(Address::toString).collect(Collectors.joining(" and "))
              + " has stopped: "
              + Printable.of(String.valueOf(requireNonNull(e.getCause()).getMessage())));
    }
  }

  private static String millis(Histogram micros, double percent) {
    return String.format(
        Locale.ROOT, "%.2f ms", (double) micros.getValueAtPercentile(percent) / 1000);
  }

  void fail(Throwable cause) {
    failure.completeExceptionally(cause);
  }

  /** Connects, and gives each event to the listener along with the channel. */
  void connect(int server, BiConsumer<Channel, Event> listener) {
    Dialer.dial(loop, plan.servers().get(server % plan.servers().size()), new Events(listener))
        .addListener(attempt -> {
          if (!attempt.isSuccess()) {
            fail(attempt.cause());
          }
        });
  }

  private final class Events extends SimpleChannelInboundHandler<String> {
    private final BiConsumer<Channel, Event> listener;

    Events(BiConsumer<Channel, Event> listener) {
      this.listener = listener;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, String line)
        throws BadMessageException {
      Codec.decodeEvent(line)
          .ifPresent(event -> listener.accept(context.channel(), event.message()));
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
      fail(new IOException("the server closed a connection"));
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
      fail(cause);
    }
  }
}
