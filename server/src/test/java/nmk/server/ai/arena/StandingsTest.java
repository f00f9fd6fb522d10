package nmk.server.ai.arena;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import nmk.server.ai.gomocup.Fault;
import nmk.server.game.nmk.Mark;
import org.junit.jupiter.api.Test;

class StandingsTest {
  private static final Outcome WIN = new Outcome.Won(Side.A, Mark.X);
  private static final Outcome LOSS = new Outcome.Won(Side.B, Mark.O);

  private final Standings standings = new Standings(new Sprt(0, 20, 0.05, 0.05));

  @Test
  void theIntervalAndTheTestAreReckonedByPairs() {
    add(40, WIN, WIN);
    add(40, WIN, LOSS);
    add(20, LOSS, LOSS);
    // The mean is 0.6, and the variance (14 + 0.52) / 100.
    assertThat(standings.report())
        .contains(
            "games : 200 (A won 120, lost 80, drew 0)",
            "score : 60.0%",
            "elo : +70 (95%: +18 to +127)",
            "sprt : undecided (H0 +0, H1 +20 Elo; LLR 1.70, bounds -2.94 and 2.94)");
  }

  @Test
  void aFewWinsProveNothingButManyDo() {
    add(2, WIN, WIN);
    assertThat(standings.isDecided()).isFalse();
    add(20, WIN, WIN);
    assertThat(standings.report()).anyMatch(line -> line.startsWith("sprt : H1 accepted"));
  }

  @Test
  void endlessDrawsShowThatThereIsNoLead() {
    add(100, new Outcome.Drawn(), new Outcome.Drawn());
    assertThat(standings.report()).anyMatch(line -> line.startsWith("sprt : H0 accepted"));
  }

  @Test
  void aFaultIsALossAndIsListedButSaysNothingOfTheColours() {
    add(1, WIN, new Outcome.Forfeited(Side.A, new Fault(Fault.Kind.HANG, "slept")));
    assertThat(standings.report())
        .contains(
            "games : 2 (A won 1, lost 1, drew 0)",
            "score : 50.0%",
            "colours : X won 1, O won 0",
            "fault : A hang x 1 (game 2)");
  }

  private void add(int pairs, Outcome first, Outcome second) {
    for (int i = 0; i < pairs; i++) {
      standings.add(
          List.of(
              new Played(1, first, Map.of(), Side.A, List.of()),
              new Played(2, second, Map.of(), Side.B, List.of())));
    }
  }
}
