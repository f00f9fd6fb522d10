package nmk.server.room.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Offer;
import nmk.protocol.message.Result;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings.Against;
import nmk.protocol.message.Status;
import nmk.server.journal.Entry;
import nmk.server.journal.Sitting;
import nmk.server.journal.Sitting.Chosen;
import nmk.server.room.rules.Verdict.Change;
import nmk.server.room.rules.Verdict.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * The rules for what takes both players' consent: a rematch, an undo, a draw. At most one offer is
 * open. {@code deal} is the seed for the next game, in case a rematch is agreed.
 */
public final class Offers {
  private Offers() {}

  /** Makes the offer, or accepts it if the other seat has made the same. */
  public static Verdict offer(RoomState state, int seat, Offer offer, long deal, Moment now) {
    Refusal objection = objection(state, seat, offer);
    if (objection != null) {
      return objection;
    }
    Event.Offered offered = new Event.Offered(offer, seat);
    if (state.isAgainst(Against.COMPUTER) && offer == Offer.DRAW) {
      return Change.telling(offered, new Event.Declined(offer, Seats.other(seat)));
    }
    if (!state.isAgainst(Against.HUMAN)) {
      return agreed(state, offered, deal, now);
    }
    Event.Offered open = offerTo(state, seat);
    if (open == null) {
      return Change.telling(offered);
    }
    return open.offer() == offer
        ? agreed(state, open, deal, now)
        : Change.telling(new Event.Declined(open.offer(), seat), offered);
  }

  public static Verdict accept(RoomState state, int seat, Offer offer, long deal, Moment now) {
    Event.Offered open = offerTo(state, seat);
    return open != null && open.offer() == offer ? agreed(state, open, deal, now) : notOpen(offer);
  }

  /** With no {@code offer}, it declines whichever is open. */
  public static Verdict decline(RoomState state, int seat, @Nullable Offer offer) {
    Event.Offered open = offerTo(state, seat);
    return open != null && (offer == null || open.offer() == offer)
        ? Change.telling(new Event.Declined(open.offer(), seat))
        : notOpen(offer);
  }

  public static Verdict withdraw(RoomState state, int seat, Offer offer) {
    return new Event.Offered(offer, seat).equals(state.offer())
        ? Change.telling(new Event.Withdrawn(offer, seat))
        : notOpen(offer);
  }

  /** A first wish for a rematch cannot pester anyone: it takes a whole game to have another. */
  public static boolean canPester(RoomState state, Event.Offered offered) {
    return offered.offer() != Offer.AGAIN || state.offer() != null || state.wasRematchDropped();
  }

  private static Event.@Nullable Offered offerTo(RoomState state, int seat) {
    Event.Offered open = state.offer();
    return open != null && open.seat() != seat ? open : null;
  }

  private static Refusal notOpen(@Nullable Offer offer) {
    return new Refusal(
        ErrorCode.NOT_ALLOWED,
        offer == null
            ? "Nothing has been offered to you."
            : "That offer is not open. Nothing has changed.");
  }

  private static @Nullable Refusal objection(RoomState state, int seat, Offer offer) {
    boolean playing = state.status() == Status.PLAYING;
    return switch (offer) {
      case AGAIN -> objectionToARematch(state);
      case DRAW -> playing ? null : Refusal.notPlaying(state.status());
      case UNDO -> {
        if (state.sitting().isSerious()) {
          yield new Refusal(
              ErrorCode.NOT_ALLOWED, "No move is taken back in a rated game or a tournament.");
        }
        if (!playing && state.isAgainst(Against.HUMAN)) {
          yield Refusal.notPlaying(state.status());
        }
        Event.Offered open = offerTo(state, seat);
        boolean accepts = open != null && open.offer() == Offer.UNDO;
        yield accepts || undo(state, seat).isPresent()
            ? null
            : new Refusal(ErrorCode.ILLEGAL_MOVE, "You have made no move to take back.");
      }
    };
  }

  private static @Nullable Refusal objectionToARematch(RoomState state) {
    if (state.sitting().hasLostAPlayer()) {
      return new Refusal(
          ErrorCode.NOT_PLAYING, "The other player has left. Leave, and open another room.");
    }
    return state.status() == Status.OVER
        ? null
        : new Refusal(
            ErrorCode.NOT_PLAYING, "There is no finished game to follow. Ask when it is over.");
  }

  private static Change agreed(RoomState state, Event.Offered offered, long deal, Moment now) {
    return switch (offered.offer()) {
      case AGAIN -> Change.toNewState(List.of(new Entry.Began(state.sitting().rematch(deal))));
      case DRAW -> Referee.end(state, Result.of(Seats.NONE, Result.Reason.AGREED), now);
      case UNDO -> undo(state, offered.seat()).orElseThrow();
    };
  }

  /** Takes back the asker's last move or choice, if there is one, and all that has followed. */
  private static Optional<Change> undo(RoomState state, int asker) {
    boolean both = state.isAgainst(Against.SELF);
    Sitting sitting = state.sitting();
    Optional<Chosen> choice =
        both ? Optional.ofNullable(state.freshChoice()) : state.lastChoiceOf(asker);
    if (choice.isPresent()) {
      int ply = choice.get().ply();
      return Optional.of(backTo(sitting, ply, sitting.choicesMadeBefore(ply)));
    }
    int undone = both ? state.ply() : state.lastPlyOf(asker);
    return undone == 0
        ? Optional.empty()
        : Optional.of(backTo(sitting, undone - 1, sitting.choicesMadeBefore(undone)));
  }

  private static Change backTo(Sitting sitting, int ply, List<Chosen> kept) {
    List<Entry> entries = new ArrayList<>(List.of(new Entry.Undone(ply)));
    Sitting after = sitting.undoneTo(ply, kept);
    if (!after.equals(sitting)) {
      entries.add(new Entry.Changed(after));
    }
    if (sitting.end() != null) {
      entries.add(new Entry.Reopened(sitting.game()));
    }
    return Change.toNewState(entries);
  }
}
