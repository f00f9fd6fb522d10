package nmk.server.cli;

import java.util.concurrent.Callable;
import nmk.client.Address;
import nmk.protocol.json.Codec;
import nmk.protocol.message.Request;
import nmk.protocol.text.RoomChoice;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "join",
    description = "Joins a room: the one named, the only open one, or one from a list.")
final class JoinCommand implements Callable<Integer> {
  @Mixin private final ConsoleOptions console = new ConsoleOptions();

  @Parameters(index = "0", paramLabel = "HOST[:PORT]", description = "The server.")
  private Address server = new Address("localhost", Codec.DEFAULT_PORT);

  @Parameters(index = "1", arity = "0..1", paramLabel = "ROOM", description = "The room's code.")
  private @Nullable String room;

  @Override
  public Integer call() throws Exception {
    Request.Join join = Calls.checked(() -> new Request.Join(room, console.name()));
    console.play(
        server,
        Reach.of(server),
        dialogue -> {
          if (join.room() == null) {
            dialogue.choose(RoomChoice.toJoin(join.name()));
          } else {
            dialogue.send(join);
          }
        });
    return 0;
  }
}
