package nmk.server.room;

import java.util.List;

/**
 * How often those in a room may chat and make offers. The allowances are the room's, so that
 * connecting anew does not renew them.
 */
final class ChatLimits {
  static final int BURST = 5;

  /** The first lines of all who have only just connected: they have not earned their own yet. */
  private static final int BURST_OF_NEWCOMERS = 10;

  /** Each spectator's line goes to all the others, so the cost would grow with the square. */
  private static final int LINES_DELIVERED_A_SECOND = 10_000;

  private final List<Allowance> chat;
  private final List<Allowance> offers;
  private final Allowance newcomers;
  private final Allowance deliveries;

  ChatLimits(Hall hall) {
    chat = List.of(Allowance.of(hall, 1, BURST), Allowance.of(hall, 1, BURST));
    offers = List.of(Allowance.of(hall, 1, BURST), Allowance.of(hall, 1, BURST));
    newcomers = Allowance.of(hall, 1, BURST_OF_NEWCOMERS);
    deliveries = Allowance.of(hall, LINES_DELIVERED_A_SECOND, LINES_DELIVERED_A_SECOND);
  }

  boolean mayChat(int seat) {
    return chat.get(seat - 1).take();
  }

  boolean mayOffer(int seat) {
    return offers.get(seat - 1).take();
  }

  boolean mayChat(Session spectator, int listeners) {
    boolean may =
        spectator.mayChat()
            && !deliveries.isSpent()
            && (spectator.secondsConnected() >= BURST || newcomers.take());
    if (may) {
      deliveries.borrow(listeners);
    }
    return may;
  }
}
