package nmk.server.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Play;
import nmk.protocol.message.Request;
import org.junit.jupiter.api.Test;

class LongJobsTest {
  private final World world = new World(1);

  private List<World.Client> askAtOnce(int clients, Request request) {
    List<World.Client> asking = Stream.generate(world::connect).limit(clients).toList();
    asking.forEach(client -> client.session.submit(request, null));
    return asking;
  }

  private Request recordOfALongGame() {
    World.Client owner = world.connect();
    owner.ask(Openings.of(1000));
    return new Request.GetRecord(owner.seat.room(), null);
  }

  @Test
  void howeverManyAskForARecordOneIsMadeAtATimeAndAllGetIt() {
    List<World.Client> asking = askAtOnce(50, recordOfALongGame());
    assertThat(world.background).hasSize(1);
    world.settle();
    assertThat(asking).allMatch(client -> client.last instanceof Event.Recorded);
  }

  @Test
  void nothingIsWorkedOutForClientsThatHaveLeft() {
    Request record = recordOfALongGame();
    askAtOnce(50, record).forEach(World.Client::drop);
    int before = world.gamesStarted;
    assertThat(world.connect().ask(record)).isInstanceOf(Event.Recorded.class);
    assertThat(world.gamesStarted).isEqualTo(before + 1);
  }

  @Test
  void aShortJobOvertakesTheLongOnesThatWait() {
    List<World.Client> asking = askAtOnce(50, recordOfALongGame());
    World.Client other = askAtOnce(1, new Request.History(null)).get(0);
    while (!other.session.isReady()) {
      world.runOneTask();
    }
    assertThat(asking).filteredOn(client -> client.session.isReady()).hasSize(1);
  }

  @Test
  void aLongOpeningIsPlayedThroughOffTheRoomsThreadAndWrittenAlone() {
    askAtOnce(20, Openings.of(1000));
    assertThat(world.gamesStarted).isZero();
    world.runTasks();
    assertThat(world.gamesStarted).isOne();
    assertThat(world.writes).hasSize(1);
    world.settle();
    assertThat(world.load().openRooms()).hasSize(20);
  }

  @Test
  void aLongOpeningThatIsIllegalIsRefusedByItsMove() {
    Request.Create legal = Openings.of(1000);
    List<Play> moves = new ArrayList<>(legal.moves());
    moves.set(700, moves.get(0));
    Event answer =
        world.connect().ask(new Request.Create(legal.setup(), legal.settings(), null, moves));
    assertThat(((Refused) answer).message())
        .startsWith("Move 701 of the opening: That cell is taken.");
    assertThat(world.connect().ask(legal)).isInstanceOf(Event.State.class);
  }
}
