package nmk.server.net.socket;

import java.net.InetAddress;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** Remembers the list of interfaces, which Windows may take more than a second to make. */
public final class Cards {
  public static final Cards OF_THIS_MACHINE =
      new Cards(Card::all, DefaultRoute::source, System::nanoTime);

  /** A list is kept so many times as long as it took to make, within these bounds. */
  private static final int KEPT_FOR_EACH_SPENT = 25;

  private static final long LEAST_KEPT_NANOS = Duration.ofSeconds(2).toNanos();
  private static final long MOST_KEPT_NANOS = Duration.ofSeconds(30).toNanos();

  private final Supplier<List<Card>> lister;
  private final Supplier<Optional<InetAddress>> defaultRoute;
  private final LongSupplier nanos;
  private List<Card> cards = List.of();
  private Optional<InetAddress> route = Optional.empty();
  private long staleAt;

  Cards(
      Supplier<List<Card>> lister,
      Supplier<Optional<InetAddress>> defaultRoute,
      LongSupplier nanos) {
    this.lister = lister;
    this.defaultRoute = defaultRoute;
    this.nanos = nanos;
    staleAt = nanos.getAsLong();
  }

  /** The last list, unless it is old or the default route, which is quick to ask for, has moved. */
  public synchronized List<Card> recent() {
    return nanos.getAsLong() - staleAt < 0 && defaultRoute.get().equals(route) ? cards : fresh();
  }

  public synchronized List<Card> fresh() {
    // First, so that a change during the listing is noticed the next time.
    route = defaultRoute.get();
    long start = nanos.getAsLong();
    cards = lister.get();
    long end = nanos.getAsLong();
    staleAt =
        end + Math.clamp((end - start) * KEPT_FOR_EACH_SPENT, LEAST_KEPT_NANOS, MOST_KEPT_NANOS);
    return cards;
  }
}
