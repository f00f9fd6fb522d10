package nmk.server.room;

import java.util.ArrayList;
import java.util.List;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Offer;
import nmk.protocol.message.Request;
import nmk.protocol.message.Result;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings.Against;
import nmk.protocol.message.Status;
import nmk.server.journal.Entry;
import nmk.server.journal.Sitting;
import org.jspecify.annotations.Nullable;

/** What takes both players' consent: a rematch, an undo, a draw. At most one offer is open. */
final class Offers {
  private final Room room;
  private Event.@Nullable Offered open;
  private boolean rematchDeclined;

  Offers(Room room) {
    this.room = room;
  }

  Event.@Nullable Offered open() {
    return open;
  }

  void clear() {
    open = null;
  }

  void handle(Call call, int seat) {
    Request request = call.request();
    if (request instanceof Request.Again) {
      again(call, seat);
    } else if (request instanceof Request.Undo) {
      undo(call, seat);
    } else if (request instanceof Request.Draw) {
      draw(call, seat);
    } else if (request instanceof Request.Decline) {
      decline(call, seat);
    } else {
      throw new IllegalArgumentException("Nothing handles " + request.getClass().getSimpleName());
    }
  }

  /** A move declines the other's offer. It also spoils one's own wish to undo an earlier move. */
  void movedBy(int seat, @Nullable Call call) {
    if (open != null && (open.seat() != seat || open.offer() == Offer.UNDO)) {
      drop(open, seat, call);
    }
  }

  private void again(Call call, int seat) {
    Sitting sitting = room.sitting();
    if (sitting.hasLostAPlayer()) {
      call.refuse(
          ErrorCode.NOT_PLAYING, "The other player has left. Leave, and open another room.");
    } else if (sitting.status() != Status.OVER) {
      call.refuse(
          ErrorCode.NOT_PLAYING, "There is no finished game to follow. Ask when it is over.");
    } else if (room.hall.services().store().isFullFor(sitting.origin())) {
      call.answer(Opener.DISK_QUOTA);
    } else if (isAgreed(Offer.AGAIN, seat)) {
      Sitting next = sitting.rematch(room.hall.deal(sitting.settings(), sitting.game()));
      room.commit(call, List.of(new Entry.Began(next)), () -> tellState(call));
    } else {
      offer(call, Offer.AGAIN, seat);
    }
  }

  private void undo(Call call, int seat) {
    Sitting sitting = room.sitting();
    if (sitting.status() != Status.PLAYING && sitting.isAgainst(Against.HUMAN)) {
      room.referee.refuseAsNotPlaying(call);
      return;
    }
    int asker = isOfferedTo(seat, Offer.UNDO) ? Seats.other(seat) : seat;
    int first = sitting.isAgainst(Against.SELF) ? room.table.ply() : room.table.lastPlyOf(asker);
    if (first < 1) {
      call.refuse(ErrorCode.ILLEGAL_MOVE, "You have made no move to take back.");
    } else if (isAgreed(Offer.UNDO, seat)) {
      List<Entry> entries = new ArrayList<>(List.of(new Entry.Undone(first - 1)));
      if (sitting.status() == Status.OVER) {
        entries.add(new Entry.Changed(sitting.ended(null)));
        entries.add(new Entry.Reopened(sitting.game()));
      }
      room.commit(call, entries, () -> tellState(call));
    } else {
      offer(call, Offer.UNDO, seat);
    }
  }

  private void draw(Call call, int seat) {
    if (room.table.status() != Status.PLAYING) {
      room.referee.refuseAsNotPlaying(call);
    } else if (isAgreed(Offer.DRAW, seat) && !room.sitting().isAgainst(Against.COMPUTER)) {
      room.referee.end(call, Result.of(Seats.NONE, Result.Reason.AGREED));
    } else {
      offer(call, Offer.DRAW, seat);
    }
  }

  private void decline(Call call, int seat) {
    if (open == null || open.seat() == seat) {
      call.refuse(ErrorCode.NOT_ALLOWED, "Nothing has been offered to you.");
    } else {
      drop(open, seat, call);
      call.done();
    }
  }

  private boolean isAgreed(Offer offer, int seat) {
    return !room.sitting().isAgainst(Against.HUMAN) || isOfferedTo(seat, offer);
  }

  private boolean isOfferedTo(int seat, Offer offer) {
    return open != null && open.offer() == offer && open.seat() != seat;
  }

  private void offer(Call call, Offer offer, int seat) {
    // A first wish for a rematch cannot pester anyone: it takes a whole game to have another.
    boolean firstAgain = offer == Offer.AGAIN && open == null && !rematchDeclined;
    if (!firstAgain && !room.chatLimits().mayOffer(seat)) {
      call.refuse(ErrorCode.RATE_LIMITED, "That is too many offers at once. Wait a second.");
      return;
    }
    if (open != null && open.seat() != seat) {
      drop(open, seat, call);
    }
    Event.Offered offered = new Event.Offered(offer, seat);
    open = offered;
    room.audience.tell(offered, call);
    if (room.sitting().isAgainst(Against.COMPUTER)) {
      drop(offered, 2, call);
    }
    call.done();
  }

  private void drop(Event.Offered offered, int seat, @Nullable Call call) {
    open = null;
    rematchDeclined = offered.offer() == Offer.AGAIN;
    room.audience.tell(new Event.Declined(offered.offer(), seat), call);
  }

  private void tellState(Call call) {
    open = null;
    rematchDeclined = false;
    room.audience.tell(room.state(), call);
  }
}
