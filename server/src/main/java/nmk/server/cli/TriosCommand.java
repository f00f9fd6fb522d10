package nmk.server.cli;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Random;
import nmk.client.Failure;
import nmk.protocol.message.Play;
import nmk.protocol.message.Request;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Setup;
import nmk.server.game.trios.TriosGame;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "trios", description = "The card game Three Trios, against the computer.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class TriosCommand extends LocalGame {
  @Spec private CommandSpec spec;

  @Parameters(
      arity = "0..1",
      paramLabel = "2p|solve",
      description = "Two players at one keyboard; or the exact final margin of each first move.")
  private String mode = "";

  @Override
  Settings.Against opponent() {
    return mode.equals("2p") ? Settings.Against.SELF : Settings.Against.COMPUTER;
  }

  @Override
  String usualGame() {
    return "trios";
  }

  @Override
  public Integer call() throws Exception {
    if (mode.isEmpty() || mode.equals("2p")) {
      return super.call();
    }
    Request.Create create = create();
    if (!mode.equals("solve") || !(create.setup() instanceof Setup.Trios setup)) {
      throw new Failure(
          Failure.WRONG_CALL, "Type trios, trios 2p or trios solve, with a game of Three Trios.");
    }
    Long seed = create.settings().seed();
    TriosGame position = new TriosGame(setup, 1, seed == null ? new Random().nextLong() : seed);
    requireNonNullElse(create.moves(), List.<Play>of()).forEach(position::play);
    TriosSolution.print(position, spec.commandLine().getOut(), spec.commandLine().getErr());
    return 0;
  }
}
