package nmk.server.ai.nmk.search;

import static nmk.server.ai.nmk.search.Parameter.CLOSE_LOOK;
import static nmk.server.ai.nmk.search.Parameter.CLOSE_LOOK_A_PLY;
import static nmk.server.ai.nmk.search.Parameter.COST_OF_DEFENCE;
import static nmk.server.ai.nmk.search.Parameter.COST_OF_FOUR;
import static nmk.server.ai.nmk.search.Parameter.COST_OF_QUIET;
import static nmk.server.ai.nmk.search.Parameter.COST_OF_THREE;
import static nmk.server.ai.nmk.search.Parameter.CUT_FOR_UNKNOWN;
import static nmk.server.ai.nmk.search.Parameter.CUT_LOPSIDED;
import static nmk.server.ai.nmk.search.Parameter.DOUBT_OF_LEAD;
import static nmk.server.ai.nmk.search.Parameter.FOR_DEFENDER;
import static nmk.server.ai.nmk.search.Parameter.GAP;
import static nmk.server.ai.nmk.search.Parameter.GAP_A_PLY;
import static nmk.server.ai.nmk.search.Parameter.GAP_BEHIND;
import static nmk.server.ai.nmk.search.Parameter.HOPELESS;
import static nmk.server.ai.nmk.search.Parameter.HOPELESS_A_PLY;
import static nmk.server.ai.nmk.search.Parameter.MOVES;
import static nmk.server.ai.nmk.search.Parameter.MOVES_A_SQUARED_PLY;
import static nmk.server.ai.nmk.search.Parameter.PAST_HORIZON;
import static nmk.server.ai.nmk.search.Parameter.REDUCE;
import static nmk.server.ai.nmk.search.Parameter.REDUCE_AT_CUT;
import static nmk.server.ai.nmk.search.Parameter.REDUCE_BEHIND;
import static nmk.server.ai.nmk.search.Parameter.REDUCE_DEFENCE;
import static nmk.server.ai.nmk.search.Parameter.REDUCE_LATE;
import static nmk.server.ai.nmk.search.Parameter.REDUCE_UNLIKELY;
import static nmk.server.ai.nmk.search.Parameter.SAFE;
import static nmk.server.ai.nmk.search.Parameter.SAFE_A_PLY;
import static nmk.server.ai.nmk.search.Parameter.SLACK;
import static nmk.server.ai.nmk.search.Parameter.SPARE_PRINCIPAL;

import java.util.function.ToDoubleFunction;
import nmk.server.ai.nmk.board.Threat;
import nmk.server.ai.nmk.eval.Score;

/** How the search spends its depth. */
@SuppressWarnings("EnumOrdinal") // The values are read at every node, and so are not boxed.
public final class Selectivity {
  public static final Selectivity TUNED = new Selectivity(parameter -> parameter.value);

  /** A node with this depth tries its likeliest moves, and no more. */
  static final float LEAST_DEPTH = 0.01f;

  private static final float LOPSIDED = 1.5f * Score.PER_LOGIT;
  private static final float[] LOGS = new float[256];

  static {
    for (int i = 1; i < LOGS.length; i++) {
      LOGS[i] = (float) StrictMath.log(i);
    }
  }

  private final float[] values = new float[Parameter.values().length];

  public Selectivity(ToDoubleFunction<Parameter> valueOf) {
    for (Parameter parameter : Parameter.values()) {
      values[parameter.ordinal()] = (float) valueOf.applyAsDouble(parameter);
    }
  }

  float of(Parameter parameter) {
    return values[parameter.ordinal()];
  }

  /** Forcing moves leave few choices, so they cost less than a ply. The reply to a four is free. */
  float cost(int threat, boolean defends) {
    if (defends) {
      return of(COST_OF_DEFENCE);
    }
    return threat >= Threat.FOUR
        ? of(COST_OF_FOUR)
        : threat >= Threat.THREE ? of(COST_OF_THREE) : of(COST_OF_QUIET);
  }

  /** The depth at which the search ends. It sees a threat answered if it nearly can. */
  float horizon(boolean threatened) {
    return threatened ? -of(PAST_HORIZON) : 0;
  }

  /**
   * What is added to the guess of a side that faces a fork. The network learned from games, whose
   * threats are more dangerous than most that a search tries.
   */
  int forDefender() {
    return (int) of(FOR_DEFENDER);
  }

  /** The depth of an earlier search whose score will do in place of one to this depth. */
  float nearly(float depth) {
    return depth <= 0 ? depth : Math.max(LEAST_DEPTH, depth - of(SLACK));
  }

  /** The depth to search to: less if the position seems far from level, and more if close. */
  float depthAt(float depth, int guess) {
    float lopsided = Math.min(Math.abs(guess) / LOPSIDED - 1, 1);
    return Math.max(LEAST_DEPTH, depth - of(CUT_LOPSIDED) * lopsided);
  }

  /** A score above beta comes of a hasty search, so only a part of its lead is believed. */
  int believed(int score, int beta) {
    return score <= beta || Score.isEnd(score) || Score.isEnd(beta)
        ? score
        : score - (int) (Math.clamp(of(DOUBT_OF_LEAD), 0, 1) * (score - beta));
  }

  /** How many logits below the best a move may seem, and still be rated with the first ones. */
  float closeLook(float depth) {
    return Math.max(0, of(CLOSE_LOOK) + of(CLOSE_LOOK_A_PLY) * depth);
  }

  /** A position that the table has no move for has not mattered before. */
  float depthWhenUnknown(float depth) {
    return depth >= 3 ? depth - of(CUT_FOR_UNKNOWN) : depth;
  }

  /** What a search of this depth is not expected to gain. */
  float hopeless(float depth) {
    return of(HOPELESS) + of(HOPELESS_A_PLY) * depth;
  }

  /** What a search of this depth is not expected to lose. */
  float safe(float depth) {
    return Math.max(0, of(SAFE) + of(SAFE_A_PLY) * depth);
  }

  /** By how many logits a position seems to fall short of alpha. */
  static float shortfall(int guess, int alpha) {
    return Math.clamp((float) (alpha - guess) / Score.PER_LOGIT, -2, 2);
  }

  /** Whether a move is left out, after so many others, with this gap to the likeliest. */
  boolean isTooLate(float depth, int tried, float gap, float shortfall) {
    return tried >= of(MOVES) + of(MOVES_A_SQUARED_PLY) * depth * depth
        || gap + of(GAP_BEHIND) * shortfall > of(GAP) + of(GAP_A_PLY) * depth;
  }

  /** By how much less deeply a later move is first searched, before {@link #outlook}. */
  float reduction(float depth, int tried, float gap) {
    return of(REDUCE)
        + LOGS[(int) (depth + 1.5f)] * (of(REDUCE_LATE) * LOGS[tried] + of(REDUCE_UNLIKELY) * gap);
  }

  /** What a node adds to each of its reductions. */
  float outlook(boolean principal, boolean cut, float shortfall) {
    return (cut ? of(REDUCE_AT_CUT) : 0)
        - (principal ? of(SPARE_PRINCIPAL) : 0)
        + of(REDUCE_BEHIND) * shortfall;
  }

  float ofDefence(float reduction) {
    return of(REDUCE_DEFENCE) * reduction;
  }
}
