package nmk.protocol.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import nmk.protocol.message.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TournamentCsvTest {
  @ParameterizedTest
  @ValueSource(strings = {"=1+1", "+1", "-1", "@SUM(A1)", "007", "1/2"})
  void aNameThatASpreadsheetWouldEvaluateStaysText(String name) {
    assertThat(TournamentCsv.table(List.of(new Table.Row(1, name, 1.5, 0, 0, null, null))))
        .contains("1,\"'" + name + "\",1.5,");
  }

  @Test
  void aGameToWhichNeitherCameGivesNoPointsAndAByeGivesOne() {
    Table.Pair missed = new Table.Pair(1, null, List.of("Zoë;=1", "\"Al\""), 0, true);
    assertThat(
            TournamentCsv.results(List.of(missed), List.of(new Table.Bye(1, "Bo"))).lines().skip(1))
        .containsExactly(
            "1,\"Zoë;=1\",\"'\"\"Al\"\"\",0.0,0.0,\"forfeit\",\"\"",
            "1,\"Bo\",\"\",1.0,\"\",\"bye\",\"\"");
  }
}
