package nmk.server.limits;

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
  static final Refused TOO_MANY =
      new Refused(
          ErrorCode.RATE_LIMITED,
          "Too many wrong codes and tokens came from your address. Wait a moment.");

  private static final int TICKS_A_LOOK_UP = 2;
  private static final int MISSES_OF_A_CONNECTION = 3;

  /** A connection's part. */
  static final class Guesser {
    /** Null until it has missed. */
    private @Nullable Allowance misses;

    /** Its request has come through the queue. */
    private boolean cleared;

    void answered() {
      cleared = false;
    }
  }

  private final Allowance.Maker allowances;
  private final Map<Origin, Map<Guesser, Runnable>> queues = new LinkedHashMap<>();
  private long ticks;

  Guesses(Allowance.Maker allowances) {
    this.allowances = allowances;
  }

  /** Either runs {@code lookUp}, now or when its time has come, or returns false. */
  boolean lookUp(Origin origin, Guesser guesser, String code, Runnable lookUp) {
    if (guesser.cleared || !RoomCodes.isSecret(code) || !origin.hasUsedUpGuesses()) {
      lookUp.run();
    } else if (guesser.misses != null && guesser.misses.isSpent()) {
      return false;
    } else {
      queues.computeIfAbsent(origin, key -> new LinkedHashMap<>()).put(guesser, lookUp);
    }
    return true;
  }

  /** Counts a wrong code or token, and returns what to answer. */
  Refused missed(Origin origin, Guesser guesser, Refused refusal) {
    if (guesser.misses == null) {
      guesser.misses = allowances.make(1, MISSES_OF_A_CONNECTION);
    }
    guesser.misses.take();
    // One answer for all misses, or the kind of refusal would show that a code was right.
    return origin.guesses.take() || guesser.cleared ? refusal : TOO_MANY;
  }

  boolean isWaiting(Origin origin, Guesser guesser) {
    return queues.getOrDefault(origin, Map.of()).containsKey(guesser);
  }

  void forget(Origin origin, Guesser guesser) {
    Map<Guesser, Runnable> queue = queues.get(origin);
    if (queue != null && queue.remove(guesser) != null && queue.isEmpty()) {
      queues.remove(origin);
    }
  }

  /** Those who have never missed go first. */
  void tick() {
    if (ticks++ % TICKS_A_LOOK_UP != 0) {
      return;
    }
    List<Runnable> lookUps = new ArrayList<>();
    for (Map<Guesser, Runnable> queue : queues.values()) {
      Guesser next =
          queue.keySet().stream()
              .filter(guesser -> guesser.misses == null)
              .findFirst()
              .orElse(queue.keySet().iterator().next());
      next.cleared = true;
      lookUps.add(requireNonNull(queue.remove(next)));
    }
    queues.values().removeIf(Map::isEmpty);
    lookUps.forEach(Runnable::run);
  }
}
