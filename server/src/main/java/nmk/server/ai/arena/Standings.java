package nmk.server.ai.arena;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;
import nmk.server.ai.gomocup.Fault;
import nmk.server.game.nmk.Mark;

/** The results so far. */
public final class Standings {
  private static final int MOST_LISTED = 20;

  private final Sprt sprt;
  private final Map<Side, LongSummaryStatistics> nanos = new EnumMap<>(Side.class);
  private final Map<String, List<Integer>> faults = new TreeMap<>();
  private PairScores scores = PairScores.NONE;
  private int wins;
  private int losses;
  private int draws;
  private int linesOfX;
  private int linesOfO;
  private double pointsOfStarters;

  public Standings(Sprt sprt) {
    this.sprt = sprt;
  }

  /** Counts a pair, and returns a sentence for each fault in it. */
  public List<String> add(List<Played> pair) {
    List<String> complaints = new ArrayList<>();
    for (Played game : pair) {
      game.nanos().forEach((side, times) -> nanosOf(side).combine(times));
      if (game.outcome() instanceof Outcome.Forfeited forfeit) {
        Fault fault = forfeit.fault();
        String kind = fault.kind().name().toLowerCase(Locale.ROOT).replace('_', ' ');
        faults
            .computeIfAbsent(forfeit.culprit() + " " + kind, k -> new ArrayList<>())
            .add(game.number());
        complaints.add(
            "Game "
                + game.number()
                + " is lost: "
                + forfeit.culprit()
                + " "
                + fault.getMessage()
                + ".");
      }
    }
    double asStarter = count(pair.get(0).outcome());
    double asSecond = count(pair.get(1).outcome());
    scores = scores.with((asStarter + asSecond) / 2);
    pointsOfStarters += asStarter + 1 - asSecond;
    return complaints;
  }

  public int games() {
    return 2 * scores.count();
  }

  /** How the side that placed the first stone has done. Under swap2 that need not be X. */
  public String starters() {
    return String.format(Locale.ROOT, "starter : %.1f%%", 100 * pointsOfStarters / games());
  }

  public boolean isDecided() {
    return sprt.decides(scores);
  }

  public String progress(int games) {
    return String.format(
        Locale.ROOT,
        "%d/%d  +%d -%d =%d  LLR %.2f",
        games(),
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
            Locale.ROOT, "games : %d (A won %d, lost %d, drew %d)", games(), wins, losses, draws));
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
      lines.add(String.format(Locale.ROOT, "colours : X won %d, O won %d", linesOfX, linesOfO));
    }
    nanos.forEach((side, times) ->
        lines.add(
            String.format(
                Locale.ROOT,
                "time of %s : mean %.1f ms a move, longest %.1f",
                side,
                times.getAverage() / 1e6,
                times.getMax() / 1e6)));
    faults.forEach(
        (fault, games) -> lines.add("fault : " + fault + " x " + games.size() + listed(games)));
    return lines;
  }

  private static String listed(List<Integer> games) {
    return games.stream()
        .limit(MOST_LISTED)
        .map(String::valueOf)
        .collect(
            joining(
                ", ",
                games.size() == 1 ? " (game " : " (games ",
                games.size() > MOST_LISTED ? ", ...)" : ")"));
  }

  /** Returns A's points. */
  private double count(Outcome outcome) {
    if (outcome instanceof Outcome.Won won) {
      linesOfX += won.mark() == Mark.X ? 1 : 0;
      linesOfO += won.mark() == Mark.O ? 1 : 0;
      return countWin(won.winner());
    }
    if (outcome instanceof Outcome.Forfeited forfeit) {
      return countWin(forfeit.culprit().other());
    }
    draws++;
    return 0.5;
  }

  private double countWin(Side winner) {
    if (winner == Side.A) {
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
