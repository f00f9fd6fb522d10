package nmk.server.room;

import java.util.ArrayList;
import java.util.List;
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
import nmk.server.room.rules.RoomState;
import org.jspecify.annotations.Nullable;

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

  private static final int EVERYONE = -1;
  private static final int BYTES_A_LINE = 256;

  private final Allowance.Maker allowances;
  private final Heap.Claim claim;

  /** Most rooms never chat, so all else is made for the first line. */
  private @Nullable Rates rates;

  private List<Line> recent = List.of();
  private long lastDate;

  private record Rates(List<Allowance> seats, Allowance newcomers, Allowance deliveries) {}

  /** {@code onlyFor} is a seat, {@link Seats#NONE} for the spectators, or {@link #EVERYONE}. */
  private record Line(Event.Said said, int onlyFor) {}

  Chat(Allowance.Maker allowances, Heap.Claim claim) {
    this.allowances = allowances;
    this.claim = claim;
  }

  /** While a game runs, what spectators say does not reach the players. */
  void say(Call call, String text, RoomState state, Audience audience, long date) {
    int seat = audience.seatOf(call.from());
    boolean watching = seat == Seats.NONE;
    if (watching
        ? !maySpeak(call.from().limits(), audience)
        : !rates().seats.get(seat - 1).take()) {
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
    remember(
        new Line(new Event.Said(seat, name, text, lastDate, null), aside ? Seats.NONE : EVERYONE));
    call.done();
  }

  private boolean maySpeak(ClientLimits spectator, Audience audience) {
    Rates room = rates();
    boolean may =
        spectator.mayChat()
            && !room.deliveries.isSpent()
            && (!spectator.isNew() || room.newcomers.take());
    if (may) {
      room.deliveries.borrow(audience.spectatorCount());
    }
    return may;
  }

  private Rates rates() {
    if (rates == null) {
      int burst = ClientLimits.BURST_SECONDS;
      rates =
          new Rates(
              List.of(allowances.make(1, burst), allowances.make(1, burst)),
              allowances.make(1, BURST_OF_NEWCOMERS),
              allowances.make(LINES_DELIVERED_A_SECOND, LINES_DELIVERED_A_SECOND));
    }
    return rates;
  }

  /** A server that is short of memory keeps fewer lines. */
  private void remember(Line line) {
    recent = new ArrayList<>(recent);
    recent.add(line);
    List<Line> alike = recent.stream().filter(each -> each.onlyFor == line.onlyFor).toList();
    if (alike.size() > RECENT_LINES) {
      recent.remove(alike.getFirst());
    }
    while (!claim.coverChat(bytes())) {
      recent.remove(0);
    }
  }

  private int bytes() {
    return recent.stream().mapToInt(line -> BYTES_A_LINE + 2 * line.said.text().length()).sum();
  }

  /** What one who enters in that seat may hear, oldest first. */
  Stream<Event.Said> recent(int seat) {
    return recent.stream()
        .filter(line -> line.onlyFor == EVERYONE || line.onlyFor == seat)
        .map(Line::said);
  }

  /** What the last pair said is for the one who has stayed, and not for the next guest. */
  void keepOnlyFor(int seat) {
    List<Event.Said> kept = recent(seat).toList();
    recent =
        kept.stream()
            .skip(Math.max(0, kept.size() - RECENT_LINES))
            .map(said -> new Line(said, seat))
            .toList();
    claim.coverChat(bytes());
  }
}
