package nmk.server.room;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.RoomCodes;
import org.jspecify.annotations.Nullable;

/**
 * Limits how fast an address can try codes and tokens, without locking out the others behind it.
 * Once the address has used up its guesses, a connection that keeps missing is refused. Any other
 * waits in the address's queue for its private code to be looked up.
 */
final class Guesses {
  private static final Refused TOO_MANY =
      new Refused(
          ErrorCode.RATE_LIMITED,
          "Too many wrong codes and tokens came from your address. Wait a moment.");

  private static final int TICKS_A_TURN = 2;
  private static final int MISSES_OF_A_CONNECTION = 3;

  /** A session's part. */
  static final class Guesser {
    private @Nullable Allowance misses;
    private boolean hasTurn;

    void answered() {
      hasTurn = false;
    }
  }

  private final Hall hall;
  private final Map<Origin, Map<Guesser, Runnable>> queues = new LinkedHashMap<>();
  private long ticks;

  Guesses(Hall hall) {
    this.hall = hall;
  }

  /** If not, the call has been refused, or {@code later} will run when it may. */
  boolean mayLookUp(Call call, String code, Runnable later) {
    Origin origin = call.from().origin();
    Guesser guesser = call.from().guesser;
    if (guesser.hasTurn || !RoomCodes.isSecret(code) || !origin.guesses.isSpent()) {
      return true;
    }
    if (guesser.misses != null && guesser.misses.isSpent()) {
      call.answer(TOO_MANY);
    } else {
      queues.computeIfAbsent(origin, key -> new LinkedHashMap<>()).put(guesser, later);
    }
    return false;
  }

  /** Counts a wrong code or token, and returns what to answer. */
  Refused missed(Session session, Refused refusal) {
    Guesser guesser = session.guesser;
    if (guesser.misses == null) {
      guesser.misses = Allowance.of(hall, 1, MISSES_OF_A_CONNECTION);
    }
    guesser.misses.take();
    // One answer for all misses, or the kind of refusal would show that a code was right.
    return session.origin().guesses.take() || guesser.hasTurn ? refusal : TOO_MANY;
  }

  boolean isWaiting(Session session) {
    return queues.getOrDefault(session.origin(), Map.of()).containsKey(session.guesser);
  }

  void forget(Session session) {
    Map<Guesser, Runnable> queue = queues.get(session.origin());
    if (queue != null && queue.remove(session.guesser) != null && queue.isEmpty()) {
      queues.remove(session.origin());
    }
  }

  void tick() {
    if (ticks++ % TICKS_A_TURN != 0) {
      return;
    }
    List<Runnable> turns = new ArrayList<>();
    for (Map<Guesser, Runnable> queue : queues.values()) {
      Guesser first = queue.keySet().iterator().next();
      first.hasTurn = true;
      turns.add(requireNonNull(queue.remove(first)));
    }
    queues.values().removeIf(Map::isEmpty);
    turns.forEach(Runnable::run);
  }
}
