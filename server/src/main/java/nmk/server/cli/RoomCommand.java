package nmk.server.cli;

import java.util.concurrent.Callable;
import java.util.function.Consumer;
import nmk.client.Address;
import nmk.protocol.message.Request;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import nmk.protocol.text.Dialogue;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that opens a room and plays in it, on the server that is named or on its own. */
abstract class RoomCommand implements Callable<Integer> {
  @Mixin final BoardOptions board = new BoardOptions();
  @Mixin final ConsoleOptions console = new ConsoleOptions();

  @Option(names = "--second", description = "The other side starts.")
  private boolean second;

  @Option(names = "--server", paramLabel = "HOST[:PORT]", description = "Plays on that server.")
  private @Nullable Address server;

  abstract Settings settings();

  abstract void playOnOwnServer(Size size, Consumer<Dialogue> entrance) throws Exception;

  @Override
  public Integer call() throws Exception {
    Size size = board.size();
    Request create =
        Calls.checked(
            () ->
                new Request.Create(
                    new Setup.Nmk(size),
                    settings().startedBy(second ? 2 : 1),
                    console.name(),
                    null));
    Consumer<Dialogue> entrance = dialogue -> dialogue.send(create);
    if (server == null) {
      playOnOwnServer(size, entrance);
    } else {
      console.play(server, Reach.of(server), entrance);
    }
    return 0;
  }
}
