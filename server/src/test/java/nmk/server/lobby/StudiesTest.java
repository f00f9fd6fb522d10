package nmk.server.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Consumer;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Request;
import nmk.protocol.message.Setup;
import org.junit.jupiter.api.Test;

class StudiesTest {
  private static final Request PUZZLE = new Request.Puzzle(Setup.USUAL, 3, null);
  private final World world = new World(1);

  @Test
  void aStudyEndsWithItsConnectionAndSaysNothingOnceItIsReplaced() {
    World.Client client = world.connect();
    client.ask(PUZZLE);
    Consumer<Event> first = world.studies.getFirst();
    client.ask(PUZZLE);
    first.accept(new Event.Done());
    world.settle();
    assertThat(client.last).isNull();
    assertThat(client.session.isSettled()).isFalse();
    assertThat(world.studies).hasSize(1);
    client.drop();
    assertThat(world.studies).isEmpty();
  }

  @Test
  void oneAddressGetsHalfOfThePlaces() {
    world.connect().ask(PUZZLE);
    world.connect().ask(PUZZLE);
    World.Client third = world.connect();
    assertThat(((Event.Refused) third.ask(PUZZLE)).code()).isEqualTo(ErrorCode.SERVER_FULL);
    world.connect("there").ask(PUZZLE);
    assertThat(world.studies).hasSize(3);
  }
}
