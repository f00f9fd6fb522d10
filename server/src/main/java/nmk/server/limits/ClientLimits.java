package nmk.server.limits;

import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import nmk.protocol.message.Event.Refused;
import org.jspecify.annotations.Nullable;

/** What one connection has used of the server. */
public final class ClientLimits {
  /** Every allowance of a client holds so many seconds' worth. */
  public static final int BURST_SECONDS = 5;

  /** A long request is more work, so it counts as one more for each of these. */
  private static final int CHARS_A_REQUEST = 1024;

  private final ServerLimits server;
  private final long connectedAt;
  private Origin origin;
  private @Nullable Allowance requests;
  private @Nullable Allowance chat;
  private LongJobs.@Nullable Ticket ticket;
  private Guesses.@Nullable Guesser guesser;

  /** The census must have admitted the connection. */
  public ClientLimits(ServerLimits server, Origin origin) {
    this.server = server;
    this.origin = origin;
    this.connectedAt = server.allowances.nanos().getAsLong();
    long rate = server.limits.rate();
    this.requests = rate == 0 ? null : server.allowances.make(rate, BURST_SECONDS * rate);
  }

  public Origin origin() {
    return origin;
  }

  /** The peer is another server, which has held the client at that address to the rate. */
  public void standInFor(String address) {
    server.census.release(origin);
    origin = server.census.admitAnyway(address);
    requests = null;
  }

  /** Counts a line that was read, and returns the nanoseconds to wait before the next. */
  public long charge(String line) {
    return requests == null ? 0 : requests.borrow(1 + line.length() / CHARS_A_REQUEST);
  }

  /** As a spectator. A player's allowance is the seat's. */
  public boolean mayChat() {
    chat = chat == null ? server.allowances.make(1, BURST_SECONDS) : chat;
    return chat.take();
  }

  /** Whether it is too young to have earned the burst that its allowances began with. */
  public boolean isNew() {
    long age = server.allowances.nanos().getAsLong() - connectedAt;
    return age < TimeUnit.SECONDS.toNanos(BURST_SECONDS);
  }

  /** Runs one of the two: {@code lookUp} as soon as the address may try that code. */
  public void lookUp(String code, Runnable lookUp, Consumer<Refused> refuse) {
    if (!server.guesses.lookUp(origin, guesser(), code, lookUp)) {
      refuse.accept(Guesses.TOO_MANY);
    }
  }

  /** Counts a wrong code or token, and returns what to answer. */
  public Refused missed(Refused refusal) {
    return server.guesses.missed(origin, guesser(), refusal);
  }

  private Guesses.Guesser guesser() {
    guesser = guesser == null ? new Guesses.Guesser() : guesser;
    return guesser;
  }

  /** Starts the job once no other is under way. It counts as under way until it is answered. */
  public void beginLongJob(long expectedNanos, Runnable job) {
    ticket = ticket == null ? new LongJobs.Ticket() : ticket;
    server.longJobs.begin(ticket, expectedNanos, job);
  }

  public void endLongJob() {
    if (ticket != null) {
      server.longJobs.end(ticket);
    }
  }

  /** Whether its request has not been started on, because those of others are ahead of it. */
  public boolean isQueued() {
    return (ticket != null && ticket.isWaiting())
        || (guesser != null && server.guesses.isWaiting(origin, guesser));
  }

  public void answered() {
    if (guesser != null) {
      guesser.answered();
    }
    endLongJob();
  }

  public void close() {
    endLongJob();
    server.guesses.forget(origin, guesser());
    server.census.release(origin);
  }
}
