package nmk.server.ai.gomocup;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.time.Duration;
import java.util.List;
import nmk.server.ai.nmk.eval.WeightsFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BrainTest {
  private static final String FOUR_IN_TOP_ROW =
      "BOARD;0,0,1;1,0,1;2,0,1;3,0,1;0,2,2;2,2,2;4,2,2;6,2,2;";

  @Test
  void aCellIsColumnFirstOnAWideBoard() throws Exception {
    assertThat(answers("RECTSTART 9,3;" + FOUR_IN_TOP_ROW + "DONE")).containsExactly("OK", "4,0");
  }

  @Test
  void asTheSecondPlayerItStillKnowsItsOwnStones() throws Exception {
    assertThat(answers("start 9;" + FOUR_IN_TOP_ROW + "1,2,2;done")).containsExactly("OK", "4,0");
  }

  @Test
  void underRuleOneSixInARowDoNotEndTheGame() throws Exception {
    String six = FOUR_IN_TOP_ROW + "4,0,1;5,0,1;1,2,2;8,8,2;DONE";
    assertThat(answers("START 9;INFO rule 0;" + six)).endsWith("ERROR the game is over");
    assertThat(answers("START 9;INFO rule 1;" + six).get(1)).matches("\\d,\\d");
  }

  @Test
  void aMoveTakenBackCanBeMadeAgain() throws Exception {
    assertThat(answers("START 9;" + FOUR_IN_TOP_ROW + "DONE;TAKEBACK 4,0;TAKEBACK 6,2;TURN 8,8"))
        .containsExactly("OK", "4,0", "OK", "OK", "4,0");
  }

  @Test
  void restartEmptiesTheBoard() throws Exception {
    assertThat(answers("START 9;TURN 0,0;RESTART;TAKEBACK 0,0"))
        .endsWith("OK", "ERROR there is no stone at 0,0");
  }

  @Test
  void underRuleNineAFiveBetweenTwoOpposingStonesDoesNotEndTheGame() throws Exception {
    String blocked = "BOARD;0,0,1;1,0,2;2,0,2;3,0,2;4,0,2;5,0,2;6,0,1;DONE";
    assertThat(answers("START 9;INFO rule 1;" + blocked)).endsWith("ERROR the game is over");
    assertThat(answers("START 9;INFO rule 9;" + blocked).get(1)).matches("\\d,\\d");
  }

  @Test
  void swap2IsOpenedWithThreeStonesAndGoesOnWithAnOrdinaryTurn() throws Exception {
    List<String> answers = answers("START 15;SWAP2BOARD;DONE;TURN 14,14");
    assertThat(answers.get(1)).matches("\\d+,\\d+ \\d+,\\d+ \\d+,\\d+");
    assertThat(answers.get(2)).matches("\\d+,\\d+");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          7,7;0,0;7,8               | SWAP
          0,0;7,7;14,14             | \\d+,\\d+
          7,7;0,0;7,8;0,14;8,8      | SWAP
          0,0;7,7;14,14;7,8;0,14    | \\d+,\\d+
          7,7;0,0                   | ERROR .* not 2
          7,7;7,7;0,0               | ERROR 7,7 is taken
          """)
  void swap2IsAnsweredWithTheBetterSide(String stones, String answer) throws Exception {
    assertThat(answers("INFO timeout_turn 300;START 15;SWAP2BOARD;" + stones + ";DONE").get(1))
        .matches(answer);
  }

  @Test
  void aRefusedTurnChangesNothing() throws Exception {
    assertThat(answers("START 9;INFO rule 8;TURN 0,0;INFO rule 0;TURN 0,0").get(2))
        .matches("\\d,\\d");
  }

  @Test
  void infoHasNoAnswerAndNothingFollowsEnd() throws Exception {
    assertThat(answers("INFO folder a b;;INFO;ABOUT;DANCE;END;ABOUT"))
        .containsExactly("name=\"nmk\", version=\"1\"", "UNKNOWN command \"DANCE\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          BEGIN                                  | START must come first
          START 4                                | a side must be
          START 101                              | a side must be
          RECTSTART 9                            | a side must be
          START 9;TURN 9,0                       | 9,0 is off the board
          START 9;TURN x                         | expected x,y
          START 9;TURN 0,0;TURN 0,0              | 0,0 is taken
          START 9;BEGIN;BEGIN                    | it is the opponent's turn
          START 9;BOARD;1,1,3;2,2,1;DONE         | expected x,y,1 or x,y,2
          START 9;BOARD;1,1,2                    | DONE is missing
          START 9;INFO rule 8;BEGIN              | rule 8 is not played
          START 9;INFO timeout_turn soon;BEGIN   | timeout_turn must be a whole number
          START 9;INFO max_memory 1000000;BEGIN  | max_memory must be at least
          """)
  void whatCannotBeDoneIsAnsweredWithItsCause(String commands, String cause) throws Exception {
    assertThat(answers(commands)).last().asString().startsWith("ERROR " + cause);
  }

  @Test
  void yixinBoardIsAnsweredOnlyWhereItExpectsAnAnswer() throws Exception {
    String opening = "info show_detail 1;yxshowinfo;START 15 15;yxquerydatabaseall;7,7;done;";
    String board = "yxboard;0,2,1;0,0,2;2,2,1;1,0,2;4,2,1;2,0,2;6,2,1;3,0,2;done;yxhashclear;";
    assertThat(answers(opening + board + "turn 9,9;yxblock;1,1;done;yxblockreset"))
        .containsExactly("OK", "4,0", "UNKNOWN command \"YXBLOCK\"");
  }

  @Test
  void yixinBoardNamesTheRowFirstOnAWideBoard() throws Exception {
    assertThat(answers("start 9 3;turn 8,0;turn 0,8").subList(1, 3))
        .satisfiesExactly(
            first -> assertThat(first).isEqualTo("ERROR 8,0 is off the board"),
            second -> assertThat(second).matches("[0-2],\\d"));
  }

  @Test
  void yixinBoardIsShownTheFoulsOfRenju() throws Exception {
    String threes = "yxboard;3,10,1;0,0,2;4,10,1;0,2,2;5,8,1;0,4,2;5,9,1;14,0,2;done;yxshowforbid";
    assertThat(answers("start 15 15;INFO rule 2;" + threes)).containsExactly("OK", "FORBID 0510.");
    assertThat(answers("start 15 15;INFO rule 0;" + threes)).containsExactly("OK", "FORBID .");
    assertThat(answers("START 15;INFO rule 2;BEGIN").get(1)).startsWith("ERROR rule 2");
  }

  @ParameterizedTest
  @Timeout(30)
  @ValueSource(strings = {"INFO max_node 10000;turn 7,7", "INFO max_node -1;turn 7,7;yxstop;"})
  void yixinBoardsLevelsAndItsStopEndALongSearch(String commands) throws Exception {
    assertThat(answers("start 15 15;INFO timeout_turn 2000000;" + commands).get(1))
        .matches("\\d+,\\d+");
  }

  private static List<String> answers(String commands) throws IOException {
    StringWriter out = new StringWriter();
    String input = ("INFO timeout_turn 0;" + commands).replace(";", "\r\n");
    new Brain(5, WeightsFile.shipped(), "1", Duration.ZERO)
        .serve(new StringReader(input), new PrintWriter(out));
    return out.toString().lines().toList();
  }
}
