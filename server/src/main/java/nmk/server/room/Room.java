package nmk.server.room;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import nmk.protocol.json.Notice;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Request;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings.Against;
import nmk.protocol.message.Status;
import nmk.server.journal.Entry;
import nmk.server.journal.Sitting;
import org.jspecify.annotations.Nullable;

/**
 * Takes one piece of work at a time to the part that does it. A change is written, then applied,
 * then told.
 */
final class Room {
  static final Refused NOT_IN_ONE =
      new Refused(ErrorCode.NOT_IN_ROOM, "You are in no room. Create or join one first.");

  final Lobby lobby;
  final Hall hall;
  final Table table;
  final Heap.Claim claim;
  final Audience audience = new Audience();
  final Seating seating;
  final Referee referee;
  final Offers offers = new Offers(this);
  private final Thinker thinker = new Thinker(this);
  private final GameTime.Alarm alarm;

  /** Work that came while a change was being written. */
  private final Queue<Runnable> held = new ArrayDeque<>(2);

  private final List<Call> waitingForComputer = new ArrayList<>(0);
  private boolean writing;
  private boolean working;
  private boolean abandoned;
  private @Nullable Call beingWritten;
  private long revision;
  private @Nullable ChatLimits chatLimits;

  /** In game time. For a room that was restored, it is long ago. */
  private final long openedAt;

  Room(Lobby lobby, Table table, Heap.Claim claim, long openedAt) {
    this.lobby = lobby;
    this.hall = lobby.hall();
    this.table = table;
    this.claim = claim;
    this.openedAt = openedAt;
    this.seating = new Seating(this);
    this.referee = new Referee(this);
    this.alarm = hall.time().alarm(() -> inTurn(this::ring));
  }

  Sitting sitting() {
    return table.sitting();
  }

  /** Grows whenever the position or the status changes. */
  long revision() {
    return revision;
  }

  Event.State state() {
    return table.state(seating::isConnected, offers.open(), referee.clocks());
  }

  ChatLimits chatLimits() {
    chatLimits = chatLimits == null ? new ChatLimits(hall) : chatLimits;
    return chatLimits;
  }

  long ageMillis() {
    return hall.time().now() - openedAt;
  }

  boolean isWriting() {
    return writing;
  }

  boolean isComputerAboutToMove() {
    return isComputersTurn() && !hall.journal().isFailing();
  }

  private boolean isComputersTurn() {
    return table.turn() == 2 && sitting().isAgainst(Against.COMPUTER);
  }

  void submit(Call call) {
    inTurn(() -> handle(call));
  }

  void lost(Session session) {
    inTurn(() -> seating.lost(session));
  }

  /** Ends the absent players' grace early, unless one has come back. */
  void expire() {
    inTurn(
        () -> {
          if (!audience.hasPlayer() && !sitting().isDeserted()) {
            seating.expire();
          }
        });
  }

  /** Gives a player back the time for which its relay was silent. */
  void refund(Session session, long millis) {
    inTurn(
        () -> {
          if (isToMove(session)) {
            referee.clock.refund(table.turn(), millis, hall.time().now());
            lobby.tellClocksSoon(this);
          }
        });
  }

  /** The player's relay is gone. Its clock stands until it is back, or its grace is over. */
  void cutOff(Session session, long silentMillis) {
    refund(session, silentMillis);
    inTurn(
        () -> {
          int seat = audience.seatOf(session);
          if (seat != Seats.NONE) {
            seating.seatsOf(seat).forEach(own -> referee.clock.excuse(own, hall.time().now()));
          }
          seating.lost(session);
        });
  }

  private boolean isToMove(Session session) {
    int seat = audience.seatOf(session);
    return seat != Seats.NONE && seating.seatsOf(seat).contains(table.turn());
  }

  /** This copy may be out of date, so it must never write or answer again. */
  void abandon() {
    abandoned = true;
    thinker.cancel();
    alarm.set(GameTime.NEVER);
    audience.sendAway();
    if (beingWritten != null) {
      beingWritten.from().sendAway();
    }
  }

  /** While the clocks stood still, those that the clients show have run on. */
  void tellClocks() {
    inTurn(
        () -> {
          if (table.clocks() != null && table.status() == Status.PLAYING) {
            audience.tell(state(), null);
          }
        });
  }

  private void handle(Call call) {
    Request request = call.request();
    int seat = audience.seatOf(call.from());
    if (Lobby.isEntrance(request) && abandoned) {
      lobby.handle(call);
    } else if (Lobby.isEntrance(request)) {
      seating.admit(call);
    } else if (!equals(call.from().room())) {
      call.answer(NOT_IN_ONE);
    } else if (request instanceof Request.Sync) {
      call.answer(state());
    } else if (request instanceof Request.Leave) {
      seating.leave(call, seat);
    } else if (request instanceof Request.Chat chat) {
      chat(call, seat, chat.text());
    } else if (seat == Seats.NONE && !(request instanceof Request.Hint)) {
      call.refuse(ErrorCode.NOT_YOUR_TURN, "You are watching. Only the players can do that.");
    } else if (isComputersTurn() && waitsForComputer(request)) {
      waitingForComputer.add(call);
    } else if (request instanceof Request.Move move) {
      referee.move(call, seat, move);
    } else if (request instanceof Request.Resign) {
      referee.resign(call, seat);
    } else if (request instanceof Request.Hint) {
      thinker.hint(call);
    } else {
      offers.handle(call, seat);
    }
  }

  private static boolean waitsForComputer(Request request) {
    return request instanceof Request.Move
        || request instanceof Request.Again
        || request instanceof Request.Hint;
  }

  private void chat(Call call, int seat, String text) {
    boolean may =
        seat == Seats.NONE
            ? chatLimits().mayChat(call.from(), audience.spectators().size())
            : chatLimits().mayChat(seat);
    if (!may) {
      call.refuse(ErrorCode.RATE_LIMITED, "That is too much chat at once. Wait a second.");
      return;
    }
    String watcher = audience.spectators().get(call.from());
    Event said =
        new Event.Said(seat, watcher != null ? watcher : sitting().occupant(seat).name(), text);
    if (watcher != null && table.status() == Status.PLAYING) {
      audience.tellSpectators(new Notice(said, null), call);
    } else {
      audience.tell(said, call);
    }
    call.done();
  }

  /** Finishes the call, if there is one: with what {@code tell} sends, or with a refusal. */
  void commit(@Nullable Call call, List<Entry> entries, Runnable tell) {
    if (abandoned) {
      return;
    }
    writing = true;
    beingWritten = call;
    Consumer<Boolean> done =
        written -> {
          writing = false;
          beingWritten = null;
          if (written) {
            apply(entries);
            tell.run();
          } else if (call != null) {
            call.reply(WatchedJournal.CANNOT_WRITE);
          }
          if (call != null) {
            call.done();
          }
          work();
        };
    hall.journal().write(sitting().code(), entries, done);
  }

  private void apply(List<Entry> entries) {
    int ply = table.ply();
    Status status = table.status();
    entries.forEach(table::apply);
    if (entries.get(0) instanceof Entry.Began) {
      claim.settle(0);
    }
    if (ply != table.ply() || status != table.status()) {
      revision++;
      thinker.cancel();
      referee.turnBegins();
    }
  }

  void inTurn(Runnable task) {
    held.add(task);
    work();
  }

  private void work() {
    if (working) {
      return;
    }
    working = true;
    try {
      while (!writing && (!held.isEmpty() || releaseWaiting())) {
        held.remove().run();
      }
    } finally {
      working = false;
    }
    if (!writing && !abandoned) {
      lookAhead();
    }
  }

  private boolean releaseWaiting() {
    if (waitingForComputer.isEmpty() || isComputerAboutToMove()) {
      return false;
    }
    Call call = waitingForComputer.remove(0);
    return held.add(
        isComputersTurn() ? () -> call.answer(WatchedJournal.CANNOT_WRITE) : () -> handle(call));
  }

  /** Arranges for whatever happens next if nobody asks for anything. */
  private void lookAhead() {
    long next = Math.min(referee.flagFalls(), seating.graceEnds());
    if (isComputerAboutToMove()) {
      thinker.startIfIdle();
    } else if (sitting().isAgainst(Against.COMPUTER)) {
      audience.wake();
      // Alarms ring again when the store works again.
      next = isComputersTurn() ? hall.time().now() : next;
    }
    alarm.set(next);
  }

  private void ring() {
    if (referee.hasFlagFallen()) {
      referee.loseOnTime(null);
    } else if (seating.graceEnds() <= hall.time().now()) {
      seating.expire();
    }
  }
}
