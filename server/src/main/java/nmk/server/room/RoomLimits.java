package nmk.server.room;

import java.util.List;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Offer;
import nmk.server.journal.Entry;
import nmk.server.limits.Allowance;
import nmk.server.limits.ClientLimits;
import nmk.server.limits.Heap;
import nmk.server.room.rules.Offers;
import nmk.server.room.rules.RoomState;
import nmk.server.room.rules.Verdict.Change;
import org.jspecify.annotations.Nullable;

/** Refuses a change that the rules allow, but that the server cannot afford. */
public final class RoomLimits {
  public static final Refused DISK_QUOTA =
      new Refused(
          ErrorCode.SERVER_FULL,
          "Games from your address fill their share of the server's disk. Ask its operator.");

  private static final Refused TOO_MANY_OFFERS =
      new Refused(ErrorCode.RATE_LIMITED, "That is too many offers at once. Wait a second.");

  final Heap.Claim claim;
  private final RoomContext context;

  /** By seat, so that connecting anew does not renew them. Most rooms never need them. */
  private List<Allowance> offers = List.of();

  RoomLimits(RoomContext context, Heap.Claim claim) {
    this.context = context;
    this.claim = claim;
  }

  /** Takes what a player's change needs, or says why it cannot. */
  @Nullable Refused take(RoomState state, Change change) {
    Entry first = change.entries().isEmpty() ? null : change.entries().getFirst();
    if (first instanceof Entry.Moved moved) {
      return claim.cover(moved.ply()) ? null : Heap.FULL;
    }
    if (first instanceof Entry.Began) {
      return isDiskFull(state) ? DISK_QUOTA : null;
    }
    for (Event event : change.events()) {
      if (event instanceof Event.Offered offered) {
        return objection(state, offered);
      }
    }
    return null;
  }

  private @Nullable Refused objection(RoomState state, Event.Offered offered) {
    if (offered.offer() == Offer.AGAIN && isDiskFull(state)) {
      return DISK_QUOTA;
    }
    if (!Offers.canPester(state, offered)) {
      return null;
    }
    if (offers.isEmpty()) {
      int burst = ClientLimits.BURST_SECONDS;
      offers = List.of(context.allowances().make(1, burst), context.allowances().make(1, burst));
    }
    return offers.get(offered.seat() - 1).take() ? null : TOO_MANY_OFFERS;
  }

  private boolean isDiskFull(RoomState state) {
    return context.services().store().isFullFor(state.sitting().origin());
  }
}
