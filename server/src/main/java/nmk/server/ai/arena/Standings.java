package nmk.server.ai.arena;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;
import nmk.server.ai.gomocup.Fault;
import nmk.server.game.nmk.Mark;

/** The results so far. A pair with a spoiled game is left out whole, since half of it is unfair. */
public final class Standings {
  private final Sprt sprt;
  private final Map<Side, LongSummaryStatistics> nanos = new EnumMap<>(Side.class);
  private final Map<String, Integer> faults = new TreeMap<>();
  private PairScores scores = PairScores.NONE;
  private int pairsLeftOut;
  private int wins;
  private int losses;
  private int draws;
  private int winsOfX;

  public Standings(Sprt sprt) {
    this.sprt = sprt;
  }

  /** Counts a pair, and returns a sentence for each fault in it. */
  public List<String> add(List<Played> pair) {
    List<String> complaints = new ArrayList<>();
    for (Played game : pair) {
      game.nanos().forEach((side, times) -> nanosOf(side).combine(times));
      if (game.outcome() instanceof Outcome.Spoiled spoiled) {
        Fault fault = spoiled.fault();
        String kind = fault.kind().name().toLowerCase(Locale.ROOT).replace('_', ' ');
        faults.merge(spoiled.culprit() + " " + kind, 1, Integer::sum);
        complaints.add(
            String.format(
                Locale.ROOT,
                "Game %d: %s %s.",
                game.number(),
                spoiled.culprit(),
                fault.getMessage()));
      }
    }
    if (complaints.isEmpty()) {
      scores = scores.with((count(pair.get(0).outcome()) + count(pair.get(1).outcome())) / 2);
    } else {
      pairsLeftOut++;
    }
    return complaints;
  }

  public boolean isDecided() {
    return sprt.decides(scores);
  }

  public boolean hasFaults() {
    return pairsLeftOut > 0;
  }

  /** Every pair so far has been spoiled, and often enough that it is no accident. */
  public boolean isHopeless() {
    return scores.count() == 0 && pairsLeftOut >= 2;
  }

  public String progress(int games) {
    return String.format(
        Locale.ROOT,
        "%d/%d  +%d -%d =%d  LLR %.2f",
        2 * (scores.count() + pairsLeftOut),
        games,
        wins,
        losses,
        draws,
        sprt.llr(scores));
  }

  public List<String> report() {
    List<String> lines = new ArrayList<>();
    lines.add(
        String.format(
            Locale.ROOT,
            "games : %d (A won %d, lost %d, drew %d)",
            2 * scores.count(),
            wins,
            losses,
            draws));
    if (scores.count() > 0) {
      double mean = scores.mean();
      lines.add(String.format(Locale.ROOT, "score : %.1f%%", 100 * mean));
      lines.add(
          String.format(
              Locale.ROOT,
              "elo : %s (95%%: %s to %s)",
              Elo.spell(mean),
              Elo.spell(mean - scores.margin()),
              Elo.spell(mean + scores.margin())));
      lines.add("sprt : " + sprt.verdict(scores));
      lines.add(
          String.format(
              Locale.ROOT, "colours : X won %d, O won %d", winsOfX, wins + losses - winsOfX));
    }
    nanos.forEach(
        (side, times) ->
            lines.add(
                String.format(
                    Locale.ROOT,
                    "time of %s : mean %.1f ms a move, longest %.1f",
                    side,
                    times.getAverage() / 1e6,
                    times.getMax() / 1e6)));
    faults.forEach((fault, count) -> lines.add("fault : " + fault + " x " + count));
    if (hasFaults()) {
      lines.add("pairs left out : " + pairsLeftOut);
    }
    return lines;
  }

  /** Returns A's points. */
  private double count(Outcome outcome) {
    if (!(outcome instanceof Outcome.Won won)) {
      draws++;
      return 0.5;
    }
    winsOfX += won.mark() == Mark.X ? 1 : 0;
    if (won.winner() == Side.A) {
      wins++;
      return 1;
    }
    losses++;
    return 0;
  }

  private LongSummaryStatistics nanosOf(Side side) {
    return nanos.computeIfAbsent(side, s -> new LongSummaryStatistics());
  }
}
