package nmk.server.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Event;
import nmk.protocol.message.Request;
import nmk.protocol.message.Result;
import nmk.protocol.message.Status;
import nmk.server.limits.Heap;
import org.junit.jupiter.api.Test;

class HeapTest {
  private final World world = World.limited(1 << 20);

  /** Opens rooms until one is refused. */
  private List<World.Client> fill(String address, Request request) {
    List<World.Client> owners = new ArrayList<>();
    World.Client client = world.connect(address);
    for (; client.ask(request) instanceof Event.State; client = world.connect(address)) {
      owners.add(client);
    }
    assertThat(client.last).isEqualTo(Heap.FULL);
    return owners;
  }

  private static Event move(World.Client client, int ply) {
    return client.ask(new Request.Move(new Cell((ply - 1) / 100, (ply - 1) % 100), null));
  }

  @Test
  void oneAddressGetsAnEighthOfTheHeapForLargeRoomsAndOrdinaryOnesBesides() {
    assertThat(fill("school", Openings.of(1000))).hasSize(3);
    assertThat(world.connect("school").ask(Openings.of(10))).isInstanceOf(Event.State.class);
    assertThat(world.connect("other").ask(Openings.of(1000))).isInstanceOf(Event.State.class);
  }

  @Test
  void whenNoRoomFitsAnyMoreTheGamesGoOnAndAClosedRoomMakesSpace() {
    List<World.Client> owners = fill("here", Openings.of(500));
    for (int ply = 501; ply < 600; ply++) {
      assertThat(move(owners.get(0), ply)).isInstanceOf(Event.Moved.class);
    }
    owners.get(0).ask(new Request.Leave());
    owners.get(1).ask(new Request.Leave());
    assertThat(owners.get(0).ask(Openings.of(500))).isInstanceOf(Event.State.class);
  }

  @Test
  void aMoveThatDoesNotFitIsRefusedAndCostsItsPlayerNoTime() {
    List<World.Client> owners = fill("here", Openings.of(1000));
    int ply = 1001;
    while (move(owners.get(0), ply) instanceof Event.Moved) {
      ply++;
    }
    assertThat(owners.get(0).last).isEqualTo(Heap.FULL);
    for (int i = 0; i < 10; i++) {
      world.advance(10);
      assertThat(move(owners.get(0), ply)).isEqualTo(Heap.FULL);
    }
    assertThat(owners.get(0).picture.state().status()).isEqualTo(Status.PLAYING);
    owners.get(1).ask(new Request.Leave());
    assertThat(((Event.Moved) move(owners.get(0), ply)).clocks()).containsExactly(60_000L, 60_000L);
  }

  @Test
  void aRefusedMoveThatIsNotTriedAgainStopsNoClockForLong() {
    World.Client owner = fill("here", Openings.of(1000)).get(0);
    int ply = 1001;
    while (move(owner, ply) instanceof Event.Moved) {
      ply++;
    }
    world.advance(70);
    assertThat(((Event.Over) owner.last).result().reason()).isEqualTo(Result.Reason.TIME);
  }

  @Test
  void aStoreThatIsTooLargeForTheHeapStillOpensAndItsPlayersComeBack() {
    List<World.Client> owners = fill("here", Openings.of(500));
    world.heapBytes /= 2;
    world.restart();
    assertThat(owners.get(0).resume()).isInstanceOf(Event.State.class);
    assertThat(world.connect().ask(Openings.of(0))).isEqualTo(Heap.FULL);
  }
}
