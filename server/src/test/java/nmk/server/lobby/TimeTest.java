package nmk.server.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import nmk.protocol.message.Cell;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Request;
import nmk.protocol.message.Result;
import nmk.protocol.message.Result.Reason;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Settings.Against;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Status;
import nmk.protocol.message.TimeControl;
import org.junit.jupiter.api.Test;

class TimeTest {
  private final World world = new World(1);
  private final World.Client one = world.connect();
  private final World.Client two = world.connect();

  private void begin(Against opponent, TimeControl clock) {
    one.ask(
        new Request.Create(
            Setup.USUAL, Settings.DEFAULT.against(opponent, 3).timed(clock), null, null));
    if (opponent == Against.HUMAN) {
      two.ask(new Request.Join(null, null));
    }
  }

  private static Event move(World.Client client, int row, int col) {
    return client.ask(new Request.Move(new Cell(row, col), null));
  }

  private static Event.State state(World.Client client) {
    return (Event.State) client.ask(new Request.Sync());
  }

  @Test
  void aPlayerWhoDoesNotMoveLosesOnTime() {
    begin(Against.HUMAN, new TimeControl(10, 3));
    world.advance(4);
    assertThat(((Event.Moved) move(one, 0, 0)).clocks()).containsExactly(9000L, 10_000L);
    world.advance(9);
    assertThat(state(one).status()).isEqualTo(Status.PLAYING);
    world.advance(1);
    assertThat(((Event.Over) two.last).result()).isEqualTo(Result.of(1, Reason.TIME));
  }

  @Test
  void anUndoGivesEachSeatTheTimeThatItHadThen() {
    begin(Against.HUMAN, new TimeControl(60, 0));
    world.advance(5);
    move(one, 0, 0);
    world.advance(7);
    move(two, 1, 1);
    world.advance(9);
    two.ask(new Request.Undo());
    assertThat(((Event.State) one.ask(new Request.Undo())).clocks())
        .containsExactly(55_000L, 60_000L);
  }

  @Test
  void downtimeIsNotCharged() {
    begin(Against.HUMAN, new TimeControl(10, 0));
    world.tick(Duration.ofHours(1));
    assertThat(state(one).clocks()).containsExactly(9925L, 10_000L);
    world.restart();
    assertThat(((Event.State) one.resume()).clocks()).containsExactly(10_000L, 10_000L);
  }

  @Test
  void afterARestartOrATakeoverNoClockRunsUntilBothAreBack() {
    begin(Against.HUMAN, new TimeControl(10, 0));
    move(one, 0, 0);
    move(two, 1, 1);
    world.restart();
    two.resume();
    world.advance(15);
    assertThat(((Event.State) one.resume()).clocks()).containsExactly(10_000L, 10_000L);
    world.advance(10);
    assertThat(((Event.Over) two.last).result()).isEqualTo(Result.of(2, Reason.TIME));
  }

  @Test
  void aHostWhoseSocketTurnsOutToBeDeadHasNotBeenPresentButThatHoldsOnlyOnce() {
    begin(Against.HUMAN, new TimeControl(10, 0));
    world.advance(8);
    one.drop(/* broke= */ true);
    world.advance(15);
    assertThat(((Event.State) one.resume()).clocks()).containsExactly(10_000L, 10_000L);
    one.drop(/* broke= */ true);
    world.advance(10);
    assertThat(((Event.Over) two.last).result()).isEqualTo(Result.of(2, Reason.TIME));
  }

  @Test
  void afterAPauseOfTheServerEveryoneIsSentTheRightClocks() {
    begin(Against.HUMAN, new TimeControl(10, 0));
    world.advance(2);
    world.tick(Duration.ofSeconds(3));
    assertThat(List.of(one.last, two.last))
        .allSatisfy(
            told -> assertThat(((Event.State) told).clocks()).containsExactly(7925L, 10_000L));
  }

  @Test
  void aMoveThatWaitedForTheServerIsChargedAsOfWhenItCame() {
    begin(Against.HUMAN, new TimeControl(10, 0));
    world.advance(9);
    one.heldUp = Duration.ofSeconds(3);
    world.advance(3);
    assertThat(((Event.Moved) move(one, 0, 0)).clocks()).containsExactly(1000L, 10_000L);
  }

  @Test
  void whileTheDiskIsFullMovesAreRefusedAndTimeStandsStill() {
    begin(Against.HUMAN, new TimeControl(10, 0));
    world.diskFull = true;
    assertThat(((Refused) move(one, 0, 0)).code()).isEqualTo(ErrorCode.UNAVAILABLE);
    two.drop();
    world.advance(100);
    assertThat(state(one).clocks()).containsExactly(9950L, 10_000L);
    one.ask(new Request.Ping());
    world.diskFull = false;
    world.advance(5);
    assertThat(((Event.State) one.last).clocks())
        .as("told unasked")
        .containsExactly(9950L, 10_000L);
    assertThat(((Event.Moved) move(one, 0, 0)).clocks().get(0)).isBetween(5000L, 7000L);
  }

  @Test
  void theComputersMoveIsMadeOnceTheDiskHasSpaceAgain() {
    begin(Against.COMPUTER, null);
    one.session.submit(new Request.Move(new Cell(1, 1), null), null);
    world.writes.remove().run();
    world.diskFull = true;
    world.advance(3);
    assertThat(((Refused) move(one, 2, 2)).code()).isEqualTo(ErrorCode.UNAVAILABLE);
    world.diskFull = false;
    world.advance(2);
    assertThat(state(one).ply()).isEqualTo(2);
  }

  @Test
  void anAnswerForAPositionSinceUndoneIsDropped() {
    begin(Against.COMPUTER, null);
    one.session.submit(new Request.Move(new Cell(1, 1), null), null);
    world.writes.remove().run();
    // The answer, the top left corner, is on its way to the room.
    world.searches.remove().run();
    for (Request request : List.of(new Request.Undo(), new Request.Move(new Cell(0, 0), null))) {
      one.session.submit(request, null);
      world.writes.remove().run();
    }
    world.settle();
    assertThat(state(one).view().board()).containsExactly("XO.", "...", "...");
  }

  @Test
  void theComputerThinksLessWhenItsClockIsLow() {
    begin(Against.COMPUTER, new TimeControl(2, 0));
    move(one, 1, 1);
    assertThat(world.thinkTimes).containsExactly(100);
  }

  @Test
  void anAbsentPlayerForfeitsAndAFailedResumeBuysNoTime() {
    begin(Against.HUMAN, null);
    move(one, 0, 0);
    move(two, 1, 1);
    two.drop();
    world.advance(19);
    world.connect().ask(new Request.Resume(one.seat.room(), "wrong"));
    assertThat(state(one).status()).isEqualTo(Status.PLAYING);
    world.advance(1);
    assertThat(state(one).result().result()).isEqualTo(Result.of(1, Reason.ABANDONED));
    assertThat(((Refused) two.resume()).code()).isEqualTo(ErrorCode.BAD_TOKEN);
  }

  @Test
  void anEmptyRoomExpiresWithNoWinner() {
    begin(Against.HUMAN, null);
    one.drop();
    world.advance(10);
    two.drop();
    world.advance(20);
    Event record = world.connect().ask(new Request.GetRecord(one.seat.room(), null));
    assertThat(((Event.Recorded) record).record().result())
        .isEqualTo(Result.of(0, Reason.ABANDONED));
    assertThat(world.load().openRooms()).isEmpty();
  }
}
