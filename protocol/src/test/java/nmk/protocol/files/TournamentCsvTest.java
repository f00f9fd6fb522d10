package nmk.protocol.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import nmk.protocol.message.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TournamentCsvTest {
  private static String line(String name) {
    return TournamentCsv.table(List.of(new Table.Row(1, name, 1.5, 2, 0.25, null, true, null)))
        .lines()
        .toList()
        .getLast();
  }

  @ParameterizedTest
  @ValueSource(strings = {"=1+1", "+1", "-1", "@SUM(A1)", "007", "1/2", "TRUE", "May 4"})
  void aNameThatASpreadsheetWouldEvaluateStaysText(String name) {
    assertThat(line(name)).isEqualTo("1,\"'" + name + "\",1.5,2,0.25,\"yes\",\"\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Zoë, jr", "May", "Truett", "象棋"})
  void anyOtherNameIsLeftAsItIs(String name) {
    assertThat(line(name)).startsWith("1,\"" + name + "\",");
  }

  @Test
  void aGameToWhichNeitherCameGivesNoPointsAndAByeGivesOne() {
    Table.Pair missed = new Table.Pair(2, null, List.of("Zoë;=1", "\"Al\""), 0, true);
    List<Table.Bye> byes = List.of(new Table.Bye(1, "Cy"), new Table.Bye(2, "Bo"));
    assertThat(TournamentCsv.results(2, List.of(missed), byes).lines())
        .containsExactly(
            "2,\"Zoë;'=1\",\"'\"\"Al\"\"\",0,0,\"forfeit\",\"\"",
            "2,\"Bo\",\"\",1,\"\",\"bye\",\"\"");
  }
}
