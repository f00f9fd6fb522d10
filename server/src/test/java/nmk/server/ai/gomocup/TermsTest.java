package nmk.server.ai.gomocup;

import static org.assertj.core.api.Assertions.assertThat;

import nmk.server.ai.Effort;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TermsTest {
  private final Terms terms = new Terms();

  @ParameterizedTest
  @CsvSource({"0,0,0,1", "100,0,0,88", "1000,0,0,970", "1000,9000,600,88", "1000,9000,-5,1"})
  void aMoveKeepsAMarginWithinBothLimits(String turn, String match, String left, int think)
      throws Exception {
    terms.tell("TIMEOUT_TURN", turn);
    terms.tell("TIMEOUT_MATCH", match);
    terms.tell("TIME_LEFT", left);
    assertThat(terms.thinkMillis()).isEqualTo(think);
  }

  @Test
  void timeIsSavedOnlyUnderAMatchClockThatIsShort() throws Exception {
    terms.tell("TIMEOUT_TURN", "5000");
    assertThat(terms.usualShare()).isEqualTo(Effort.WHOLE_TIME);
    terms.tell("TIMEOUT_MATCH", "3600000");
    assertThat(terms.usualShare()).isEqualTo(Effort.WHOLE_TIME);
    terms.tell("TIME_LEFT", "150000");
    assertThat(terms.usualShare()).isEqualTo(Effort.WHOLE_TIME);
    terms.tell("TIME_LEFT", "15000");
    assertThat(terms.usualShare()).isBetween(0.2, 0.21);
  }

  @Test
  void itKeepsTheMatchClockItselfIfItIsNotTold() throws Exception {
    terms.tell("TIMEOUT_MATCH", "12000");
    terms.spend(11_400);
    assertThat(terms.thinkMillis()).isEqualTo(88);
    terms.newGame();
    assertThat(terms.thinkMillis()).isEqualTo(970);
  }

  @ParameterizedTest
  @CsvSource({"80,1000,1,1", "128,1000,32,16", "350,100,1,16", "350,0,32,32", "350,30000,32,32"})
  void theTableFitsTheMemoryAndIsWorthItsTime(long mib, String turn, int present, int table)
      throws Exception {
    terms.tell("MAX_MEMORY", String.valueOf(mib << 20));
    terms.tell("TIMEOUT_TURN", turn);
    assertThat(terms.tableMiB(present)).isEqualTo(table);
  }
}
