package nmk.server.room;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static nmk.protocol.message.ErrorCode.ILLEGAL_MOVE;
import static nmk.protocol.message.ErrorCode.NOT_PLAYING;
import static nmk.protocol.message.ErrorCode.NOT_YOUR_TURN;
import static nmk.protocol.message.ErrorCode.NO_SUCH_ROOM;
import static nmk.protocol.message.ErrorCode.ROOM_FULL;
import static nmk.protocol.message.ErrorCode.STALE;
import static nmk.protocol.message.ErrorCode.UNAVAILABLE;

import java.util.ArrayDeque;
import java.util.HexFormat;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Listing;
import nmk.protocol.message.Offer;
import nmk.protocol.message.Play;
import nmk.protocol.message.Request;
import nmk.protocol.message.Result;
import nmk.protocol.message.Result.Reason;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings.Against;
import nmk.protocol.message.Status;
import nmk.protocol.message.Summary;
import nmk.server.room.Sitting.Occupant;
import org.jspecify.annotations.Nullable;

/** Judges what is asked of one room. A change is written, then applied, then told. */
final class Room {
  private final Lobby lobby;
  private final Services services;
  private final Table table;
  private final Audience audience = new Audience();
  private final Thinker thinker;

  /** Work that came while a change was being written. */
  private final Queue<Runnable> held = new ArrayDeque<>(2);

  private boolean writing;
  private boolean working;
  private @Nullable Call waitsForComputer;
  private Event.@Nullable Offered offer;

  Room(Lobby lobby, Services services, Table table) {
    this.lobby = lobby;
    this.services = services;
    this.table = table;
    this.thinker = new Thinker(services);
  }

  Sitting sitting() {
    return table.sitting();
  }

  boolean isConnected(int seat) {
    boolean computer = sitting().settings().opponent() == Against.COMPUTER && seat == 2;
    return computer || audience.isConnected(sitting().isAgainst(Against.HUMAN) ? seat : 1);
  }

  Listing listing() {
    Summary summary = Summary.of(sitting().setup());
    return new Listing(sitting().code(), summary, table.status(), table.players(this::isConnected));
  }

  boolean awaitsComputer() {
    return table.turn() == 2 && sitting().settings().opponent() == Against.COMPUTER;
  }

  List<Event> recap(Session session) {
    return List.of(new Event.Joined(sitting().code(), audience.seatOf(session), null, 0), state());
  }

  /** Seats the creator of a room that has just been written. */
  void open(Call call) {
    inTurn(
        () -> {
          welcome(call, 1);
          call.done();
        });
  }

  void submit(Call call) {
    inTurn(() -> handle(call));
  }

  void lost(Session session) {
    inTurn(
        () -> {
          if (audience.seatOf(session) != Seats.NONE) {
            leave(new Call(session, new Request.Leave(), null), audience.seatOf(session));
          }
        });
  }

  private void handle(Call call) {
    Request request = call.request();
    int seat = audience.seatOf(call.from());
    if (awaitsComputer() && (request instanceof Request.Move || request instanceof Request.Again)) {
      waitsForComputer = call;
    } else if (request instanceof Request.Move move) {
      move(call, seat, move);
    } else if (request instanceof Request.Join join) {
      join(call, join);
    } else if (request instanceof Request.Again) {
      again(call, seat);
    } else if (request instanceof Request.Resign) {
      resign(call, seat);
    } else if (request instanceof Request.Leave) {
      leave(call, seat);
    } else {
      call.answer(state());
    }
  }

  private void join(Call call, Request.Join join) {
    if (table.status() == Status.WAITING && !sitting().isDeserted()) {
      Occupant guest = new Occupant(requireNonNullElse(join.name(), Seats.name(2)), "");
      commit(call, List.of(new Entry.Changed(sitting().with(2, guest))), () -> welcome(call, 2));
    } else if (join.room() == null) {
      lobby.admit(call);
    } else if (sitting().isDeserted()) {
      call.refuse(NO_SUCH_ROOM, "That room has closed. List the rooms to find another.");
    } else {
      call.refuse(ROOM_FULL, "Both seats in that room are taken. List the rooms to find another.");
    }
  }

  private void welcome(Call call, int seat) {
    audience.seat(seat, call.from());
    call.from().moveTo(this);
    byte[] token = new byte[16];
    services.random().nextBytes(token);
    call.reply(new Event.Joined(sitting().code(), seat, HexFormat.of().formatHex(token), 0));
    audience.tell(state(), call);
    lobby.changed(this);
    if (call.from().isClosed()) {
      lost(call.from());
    }
  }

  private void move(Call call, int seat, Request.Move move) {
    if (table.status() != Status.PLAYING) {
      refuseAsNotPlaying(call);
    } else if (move.ply() != null && move.ply() != table.ply() + 1) {
      call.refuse(STALE, "The next move is number " + (table.ply() + 1) + ". Look again first.");
    } else if (acting(seat) != table.turn()) {
      call.refuse(NOT_YOUR_TURN, "It is not your turn. Wait for the other player's move.");
    } else {
      table
          .objection(move.play())
          .ifPresentOrElse(why -> call.refuse(ILLEGAL_MOVE, why), () -> play(call, move.play()));
    }
  }

  /** A connection that holds both seats acts for the one to move. */
  private int acting(int seat) {
    return sitting().settings().opponent() == Against.SELF ? table.turn() : seat;
  }

  private void play(@Nullable Call call, Play play) {
    Result result = table.resultOf(play);
    Entry moved = new Entry.Moved(table.ply() + 1, play, null);
    commit(
        call,
        result == null ? List.of(moved) : List.of(moved, ending(result)),
        () -> {
          audience.tell(requireNonNull(table.lastMove()), call);
          tellIfOver(call);
        });
  }

  private void resign(@Nullable Call call, int seat) {
    if (call != null && table.status() != Status.PLAYING) {
      refuseAsNotPlaying(call);
    } else {
      commit(call, List.of(ending(resignation(seat))), () -> tellIfOver(call));
    }
  }

  private Result resignation(int seat) {
    return Result.of(Seats.other(acting(seat)), Reason.RESIGN);
  }

  private Entry ending(Result result) {
    return new Entry.Changed(sitting().ended(new Sitting.End(result, null)));
  }

  private void tellIfOver(@Nullable Call call) {
    Event.Over over = table.over();
    if (over != null) {
      audience.tell(over, call);
    }
  }

  private void again(Call call, int seat) {
    if (sitting().hasLostAPlayer()) {
      call.refuse(NOT_PLAYING, "The other player has left. Leave, and open another room.");
    } else if (table.status() != Status.OVER) {
      call.refuse(NOT_PLAYING, "There is no finished game to follow. Ask again when it is over.");
    } else if (sitting().isAgainst(Against.HUMAN) && (offer == null || offer.seat() == seat)) {
      offer = new Event.Offered(Offer.AGAIN, seat);
      audience.tell(offer, call);
      call.done();
    } else {
      Sitting next =
          sitting().rematch(Lobby.deal(services, sitting().settings(), sitting().game()));
      commit(
          call,
          List.of(new Entry.Began(next)),
          () -> {
            offer = null;
            audience.tell(state(), call);
          });
    }
  }

  private void leave(Call call, int seat) {
    boolean resigns = table.status() == Status.PLAYING;
    Sitting after =
        (resigns ? sitting().ended(new Sitting.End(resignation(seat), null)) : sitting())
            .without(seat);
    commit(
        call,
        List.of(new Entry.Changed(after)),
        () -> {
          offer = null;
          if (resigns) {
            tellIfOver(call);
          }
          audience.tell(new Event.Left(seat), call);
          audience.seat(seat, null);
          call.from().moveTo(null);
          lobby.changed(this);
        });
  }

  private void refuseAsNotPlaying(Call call) {
    call.refuse(
        NOT_PLAYING,
        table.status() == Status.WAITING
            ? "The game has not begun. Wait for the other player."
            : "The game is over. Ask to play again, or leave.");
  }

  private Event.State state() {
    return table.state(this::isConnected, offer, null);
  }

  private void commit(@Nullable Call call, List<Entry> entries, Runnable tell) {
    writing = true;
    Consumer<Boolean> done =
        written -> {
          writing = false;
          if (written) {
            thinker.cancel();
            entries.forEach(table::apply);
            tell.run();
          } else if (call != null) {
            call.reply(new Refused(UNAVAILABLE, Lobby.CANNOT_WRITE));
          }
          if (call != null) {
            call.done();
          }
          work();
        };
    services.journal().write(sitting().code(), entries, done);
  }

  private void inTurn(Runnable task) {
    held.add(task);
    work();
  }

  private void work() {
    if (working) {
      return;
    }
    working = true;
    try {
      while (!writing && !held.isEmpty()) {
        held.remove().run();
      }
    } finally {
      working = false;
    }
    if (!writing) {
      passTheTurn();
    }
  }

  private void passTheTurn() {
    if (awaitsComputer()) {
      if (!thinker.isThinking()) {
        thinker.think(table, this::inTurn, this::computerAnswered);
      }
    } else if (waitsForComputer != null) {
      Call call = waitsForComputer;
      waitsForComputer = null;
      if (!call.from().isClosed()) {
        submit(call);
      }
    } else {
      audience.wake();
    }
  }

  private void computerAnswered(@Nullable Play play) {
    if (play == null || table.objection(play).isPresent()) {
      resign(null, 2);
    } else {
      play(null, play);
    }
  }
}
