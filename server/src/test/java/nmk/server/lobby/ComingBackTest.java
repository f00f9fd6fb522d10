package nmk.server.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Request;
import nmk.protocol.message.Result;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Setup;
import org.junit.jupiter.api.Test;

/** What a player is told who comes back to a seat, or to where one was. */
class ComingBackTest {
  private final World world = new World(1);
  private final World.Client host = world.connect();
  private final World.Client guest = world.connect();

  private void open() {
    Settings settings = Settings.DEFAULT.against(Settings.Against.HUMAN, 1).hiding(true);
    host.ask(new Request.Create(Setup.USUAL, settings, "Ann", null));
  }

  private void playTwoMoves() {
    open();
    guest.ask(new Request.Join(host.seat.room(), "Bob"));
    host.ask(new Request.Move(new Cell(0, 0), null));
    guest.ask(new Request.Move(new Cell(1, 1), null));
  }

  @Test
  void oneWhoForfeitedIsToldSoWhileTheRoomIsOpenAndAfterItHasClosedAndTheServerRestarted() {
    playTwoMoves();
    guest.drop();
    world.advance(World.GRACE);
    Refused.Ending ending = new Refused.Ending(2, Result.of(1, Result.Reason.ABANDONED));
    assertThat(((Refused) guest.resume()).ending()).isEqualTo(ending);
    host.ask(new Request.Leave());
    world.restart();
    Refused told = (Refused) guest.resume();
    assertThat(told.ending()).isEqualTo(ending);
    assertThat(told.message()).contains("Bob did not come back. Ann wins!");
  }

  @Test
  void aWrongTokenLearnsNothingOfAClosedRoom() {
    playTwoMoves();
    guest.ask(new Request.Leave());
    host.ask(new Request.Leave());
    assertThat(guest.ask(new Request.Resume(host.seat.room(), "wrong")))
        .isEqualTo(guest.ask(new Request.Resume("A2AA2AAAAAA", "wrong")));
  }

  @Test
  void aHostWhoseWaitingRoomExpiredIsToldSo() {
    open();
    host.drop();
    world.advance(World.GRACE);
    assertThat(((Refused) host.resume()).message()).contains("expired while it was waiting");
  }

  @Test
  void whatAGuestSaidBeforeLeavingWaitsForTheHostAndIsKeptFromTheNextGuest() {
    open();
    host.drop();
    guest.ask(new Request.Join(host.seat.room(), "Bob"));
    guest.ask(new Request.Chat("Back at five"));
    guest.ask(new Request.Leave());
    assertThat(world.connect().ask(new Request.Join(host.seat.room(), null)))
        .isInstanceOf(Event.State.class);
    assertThat(((Event.Said) host.resume()).text()).isEqualTo("Back at five");
  }

  @Test
  void chatSaysWhoHearsItAndIsToldAgainToWhoeverComesBack() {
    playTwoMoves();
    World.Client spectator = world.connect();
    spectator.ask(new Request.Watch(host.seat.room(), "Ann"));
    guest.drop();
    Event.Said toNoPlayer = (Event.Said) host.ask(new Request.Chat("Still there?"));
    Event.Said aside = (Event.Said) spectator.ask(new Request.Chat("Try C3"));
    assertThat(toNoPlayer.heard()).isEqualTo(new Event.Said.Hearers(List.of(), 1));
    assertThat(aside.heard()).isEqualTo(new Event.Said.Hearers(List.of(), 0));
    assertThat(aside.name()).isEqualTo("Ann (2)");
    assertThat(guest.resume())
        .isEqualTo(new Event.Said(1, "Ann", "Still there?", toNoPlayer.at(), null));
  }
}
