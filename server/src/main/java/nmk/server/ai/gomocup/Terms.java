package nmk.server.ai.gomocup;

import static java.lang.Math.max;
import static java.lang.Math.min;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Settings;
import nmk.server.ai.Effort;
import nmk.server.ai.nmk.NmkOpponent;

/** What the manager has said with {@code INFO}, and the time and memory that follow for a move. */
final class Terms {
  /** What Java itself takes, with the launcher's options. */
  private static final int JAVA_MIB = 78;

  /** A table is cleared during the move that first needs it, and must be worth that time. */
  private static final int MILLIS_PER_TABLE_MIB = 4;

  /** Kept back for a pause of the collector or the scheduler, with a fiftieth of the time. */
  private static final int MARGIN_MILLIS = 10;

  /** Under a match clock, a move usually gets this part of the time that is left. */
  private static final int MOVES_TO_PLAN_FOR = 30;

  /** A move that is in doubt may take the time of so many. */
  private static final int MOVES_FOR_A_CRITICAL_ONE = 5;

  /** About what the search does. Yixin-Board's levels limit nodes, and allow half an hour. */
  private static final int NODES_PER_MILLI = 250;

  private static final long UNLIMITED = Integer.MAX_VALUE;

  /** The keys that matter here. */
  private static final Set<String> KEYS =
      Set.of("TIMEOUT_TURN", "TIMEOUT_MATCH", "TIME_LEFT", "MAX_MEMORY", "MAX_NODE", "RULE");

  private final Map<String, String> said = new HashMap<>();
  private long spentSinceTold;
  private boolean yixin;

  /** The manager reads no answer to {@code INFO}, so a bad value is refused when it is needed. */
  void tell(String key, String value) {
    if (KEYS.contains(key)) {
      said.put(key, value);
    }
    if (key.equals("TIME_LEFT")) {
      spentSinceTold = 0;
    }
  }

  /** The manager has shown itself to be Yixin-Board. */
  void meetYixin() {
    yixin = true;
  }

  boolean isYixin() {
    return yixin;
  }

  void newGame() {
    // Yixin-Board tells the time, and then starts anew, in the middle of a game too.
    if (!yixin) {
      said.remove("TIME_LEFT");
      spentSinceTold = 0;
    }
  }

  void spend(long millis) {
    spentSinceTold += millis;
  }

  Rules rules() throws Refusal {
    long rule = number("RULE", 0);
    if (yixin && rule == Yixin.RENJU) {
      return Rules.RENJU;
    }
    for (Map.Entry<Rules, Integer> known : Wire.RULES.entrySet()) {
      if (known.getValue() == rule) {
        return known.getKey();
      }
    }
    throw new Refusal(
        "rule "
            + rule
            + " is not played; 0 (five or more), 1 (exactly), 4 (renju) and 9 (caro) are");
  }

  /** The most that the next move may take. */
  int thinkMillis() throws Refusal {
    long turn = number("TIMEOUT_TURN", Settings.DEFAULT.think());
    long nodes = yixin ? number("MAX_NODE", 0) : 0;
    if (nodes > 0) {
      turn = min(turn, nodes / NODES_PER_MILLI);
    }
    long allowed = max(0, min(min(turn, UNLIMITED), usualMillis() * MOVES_FOR_A_CRITICAL_ONE));
    return (int) max(1, allowed - allowed / 50 - min(MARGIN_MILLIS, allowed / 2));
  }

  /** The part of that time which a usual move should take. */
  double usualShare() throws Refusal {
    double share = (double) usualMillis() / thinkMillis();
    return share < 1 ? share : Effort.WHOLE_TIME;
  }

  private long usualMillis() throws Refusal {
    long match = number("TIMEOUT_MATCH", UNLIMITED);
    long left = match == 0 ? UNLIMITED : number("TIME_LEFT", match) - spentSinceTold;
    return max(0, left / MOVES_TO_PLAN_FOR);
  }

  /** The size of table for the next move. It shrinks only if the memory limit says so. */
  int tableMiB(int present) throws Refusal {
    long bytes = number("MAX_MEMORY", 0);
    long allowed = bytes == 0 ? UNLIMITED : bytes >> 20;
    // Halved, since an outgrown table may not have been collected when the next one is made.
    long room = (min(allowed, Runtime.getRuntime().maxMemory() >> 20) - JAVA_MIB) / 2;
    if (allowed < JAVA_MIB + 2) {
      throw new Refusal("max_memory must be at least " + (JAVA_MIB + 2) + " MiB");
    }
    int useful = min(NmkOpponent.MAX_TABLE_MIB, max(present, thinkMillis() / MILLIS_PER_TABLE_MIB));
    return Integer.highestOneBit((int) max(1, min(room, useful)));
  }

  private long number(String key, long otherwise) throws Refusal {
    String value = said.get(key);
    try {
      return value == null ? otherwise : Long.parseLong(value);
    } catch (NumberFormatException _) {
      throw new Refusal(key.toLowerCase(Locale.ROOT) + " must be a whole number");
    }
  }
}
