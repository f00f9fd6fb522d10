package nmk.server.room;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.stream.Stream;
import nmk.protocol.json.Notice;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Status;
import nmk.server.limits.Allowance;
import nmk.server.limits.ClientLimits;
import nmk.server.limits.Heap;

/**
 * A room's chat: who may speak, who hears it, and the recent lines. The allowances are the room's,
 * so that connecting anew does not renew them.
 */
final class Chat {
  private static final Refused TOO_MUCH =
      new Refused(ErrorCode.RATE_LIMITED, "That is too much chat at once. Wait a second.");

  /** For the first lines of all who have only just connected: they have not earned their own. */
  private static final int BURST_OF_NEWCOMERS = 10;

  /** Each spectator's line goes to all the others, so the cost would grow with the square. */
  private static final int LINES_DELIVERED_A_SECOND = 10_000;

  /** Of the lines for everyone, and again of those for the spectators alone. */
  private static final int RECENT_LINES = 10;

  private static final int BYTES_A_LINE = 256;

  private final List<Allowance> seats;
  private final Allowance newcomers;
  private final Allowance deliveries;
  private final Heap.Claim claim;
  private final Queue<Event.Said> forEveryone = new ArrayDeque<>(2);
  private final Queue<Event.Said> forSpectators = new ArrayDeque<>(2);
  private long lastDate;

  Chat(Allowance.Maker allowances, Heap.Claim claim) {
    int burst = ClientLimits.BURST_SECONDS;
    this.seats = List.of(allowances.make(1, burst), allowances.make(1, burst));
    this.newcomers = allowances.make(1, BURST_OF_NEWCOMERS);
    this.deliveries = allowances.make(LINES_DELIVERED_A_SECOND, LINES_DELIVERED_A_SECOND);
    this.claim = claim;
  }

  /** While a game runs, what spectators say does not reach the players. */
  void say(Call call, String text, RoomState state, Audience audience, long date) {
    int seat = audience.seatOf(call.from());
    boolean watching = seat == Seats.NONE;
    if (watching ? !maySpeak(call.from().limits(), audience) : !seats.get(seat - 1).take()) {
      call.answer(TOO_MUCH);
      return;
    }
    boolean aside = watching && state.status() == Status.PLAYING;
    String name =
        watching ? audience.nameOfSpectator(call.from()) : state.sitting().occupant(seat).name();
    lastDate = Math.max(lastDate + 1, date);
    Event.Said.Hearers hearers =
        new Event.Said.Hearers(
            Stream.of(1, 2)
                .filter(other -> !aside && other != seat && audience.in(other) != null)
                .toList(),
            audience.spectatorCount() - (watching ? 1 : 0));
    Event said = new Event.Said(seat, name, text, lastDate, hearers);
    if (aside) {
      audience.tellSpectators(new Notice(said, null), call);
    } else {
      audience.tell(said, call);
    }
    remember(aside ? forSpectators : forEveryone, new Event.Said(seat, name, text, lastDate, null));
    call.done();
  }

  private boolean maySpeak(ClientLimits spectator, Audience audience) {
    boolean may =
        spectator.mayChat() && !deliveries.isSpent() && (!spectator.isNew() || newcomers.take());
    if (may) {
      deliveries.borrow(audience.spectatorCount());
    }
    return may;
  }

  /** A server that is short of memory keeps fewer lines. */
  private void remember(Queue<Event.Said> lines, Event.Said line) {
    lines.add(line);
    while (!lines.isEmpty() && (lines.size() > RECENT_LINES || !claim.coverChat(bytes()))) {
      lines.remove();
    }
  }

  private int bytes() {
    return recent(Seats.NONE).mapToInt(line -> BYTES_A_LINE + 2 * line.text().length()).sum();
  }

  /** What one who enters in that seat may hear, oldest first. */
  Stream<Event.Said> recent(int seat) {
    return Stream.concat(
            forEveryone.stream(), seat == Seats.NONE ? forSpectators.stream() : Stream.empty())
        .sorted(Comparator.comparing(line -> requireNonNull(line.at())));
  }

  /** What was said to a player who has left is not for the next one. */
  void forget() {
    forEveryone.clear();
    forSpectators.clear();
    claim.coverChat(0);
  }
}
