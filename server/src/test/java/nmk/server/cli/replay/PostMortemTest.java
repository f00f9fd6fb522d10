package nmk.server.cli.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import nmk.protocol.board.Notation;
import nmk.protocol.board.Style;
import nmk.protocol.files.Sizes;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Effect;
import nmk.protocol.message.Event;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Result;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Setup;
import nmk.protocol.text.Replay;
import nmk.protocol.text.Replay.Remark;
import nmk.server.saved.CheckedGame;
import org.junit.jupiter.api.Test;

class PostMortemTest {
  @Test
  void theEdgeReplyToTheCentreLosesAndStandsUnderItsMoveAndAtTheEnd() throws Exception {
    CheckedGame game = game("3-3-3", "B2 B1 A1 C3 A3 A2 C1", null);
    Remark remark = remark(game);
    assertThat(remark.sentence())
        .matches("Move 2 lost the game: player 2 played r 0 c 1, and r [02] c [02] was better.");
    List<String> lines = new ArrayList<>();
    Replay replay = new Replay(game.start(), game.record(), () -> Style.PLAIN, lines::add);
    replay.add(remark);
    replay.showAll();
    assertThat(lines)
        .containsSequence(remark.sentence(), "player 1 plays r 0 c 0")
        .endsWith("Player 1 wins with 3 symbols!", remark.sentence());
  }

  @Test
  void aMistakeThatWentUnpunishedGivesWayToTheLastOne() throws Exception {
    assertThat(remark(game("3-3-3", "B2 B1 B3 A1 A3 C2 C1", null)).sentence())
        .isEqualTo("Move 6 lost the game: player 2 played r 1 c 2, and r 0 c 2 was better.");
  }

  @Test
  void aResignationIsTracedBackOnlyIfThePositionWasLost() throws Exception {
    Result resigned = Result.of(1, Result.Reason.RESIGN);
    assertThat(remark(game("3-3-3", "B2 B1 A1", resigned)).ply()).isEqualTo(2);
    assertThat(remark(game("3-3-3", "B2 A1", resigned)).sentence()).contains("finds none");
  }

  @Test
  void aGameLostFromTheStartOrByNobodyHasNoSuchMove() throws Exception {
    assertThat(remark(game("2-2-2", "A1 B1 A2", null)).sentence()).contains("finds none");
    assertThat(remark(game("3-3-3", "B2 B1", null)).sentence()).contains("nobody lost");
  }

  private static Remark remark(CheckedGame game) throws Exception {
    return PostMortem.of(game.record(), 1000, Notation.FROM_ZERO);
  }

  private static CheckedGame game(String size, String cells, Result result) throws Exception {
    Setup setup = new Setup.Nmk(Sizes.parse(size));
    List<Event.Moved> moves = new ArrayList<>();
    for (String name : cells.split(" ", -1)) {
      Cell cell = Notation.parse(name).orElseThrow();
      int seat = 1 + moves.size() % 2;
      Effect mark = new Effect.Marked(cell.row(), cell.col(), seat == 1 ? "X" : "O");
      moves.add(new Event.Moved(moves.size() + 1, seat, mark, Seats.other(seat), null));
    }
    return CheckedGame.of(
        "game",
        new GameRecord(null, 1, setup, Settings.DEFAULT, List.of(), null, moves, null, result));
  }
}
