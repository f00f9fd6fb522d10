package nmk.server.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import nmk.protocol.message.Cell;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Request;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Status;
import org.junit.jupiter.api.Test;

class RacesTest {
  private final World world = new World(1);

  private List<World.Client> joinAtOnce(int people) {
    List<World.Client> clients = Stream.generate(world::connect).limit(people).toList();
    clients.forEach(client -> client.session.submit(new Request.Join(null, null), null));
    world.settle();
    return clients;
  }

  @Test
  void thoseWhoAskForAnySeatDuringOneWriteArePaired() {
    assertThat(joinAtOnce(6)).allMatch(client -> client.picture.state().status() == Status.PLAYING);
  }

  @Test
  void allOfThemAreAnsweredIfTheWriteFails() {
    world.diskFull = true;
    assertThat(joinAtOnce(3))
        .allMatch(client -> ((Refused) client.last).code() == ErrorCode.UNAVAILABLE);
    world.diskFull = false;
    assertThat(joinAtOnce(2)).allMatch(client -> client.picture.state().status() == Status.PLAYING);
  }

  @Test
  void aSpectatorWhoWaitsForTheComputerIsWokenWhenTheRoomCloses() {
    World.Client player = world.connect();
    World.Client spectator = world.connect();
    player.ask(new Request.Create(Setup.USUAL, Settings.DEFAULT, null, null));
    spectator.ask(new Request.Watch(player.seat.room(), null));
    player.session.submit(new Request.Move(new Cell(1, 1), null), null);
    world.writes.remove().run();
    spectator.woken = false;
    player.session.submit(new Request.Leave(), null);
    world.writes.remove().run();
    assertThat(spectator.woken).isTrue();
    assertThat(spectator.session.isSettled()).isTrue();
  }
}
