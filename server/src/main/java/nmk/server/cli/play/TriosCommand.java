package nmk.server.cli.play;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Random;
import nmk.client.Failure;
import nmk.protocol.files.BadFileException;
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
public final class TriosCommand extends LocalGameCommand {
  @Spec private CommandSpec spec;

  @Parameters(
      arity = "0..1",
      paramLabel = "2p|solve",
      description = "Two players at one keyboard; or the exact final margin of each first move.")
  private String mode = "";

  @Override
  protected Settings.Against opponent() {
    return mode.equals("2p") ? Settings.Against.SELF : Settings.Against.COMPUTER;
  }

  @Override
  String usualGame() {
    return "trios";
  }

  @Override
  Request.Create create() throws BadFileException, Failure {
    Request.Create create = super.create();
    if (!(create.setup() instanceof Setup.Trios)) {
      throw new Failure(
          Failure.WRONG_CALL, "That game is K in a row. To play it, leave out \"trios\".");
    }
    return create;
  }

  @Override
  public Integer call() throws Exception {
    return switch (mode) {
      case "", "2p" -> super.call();
      case "solve" -> solve(create());
      default -> throw new Failure(Failure.WRONG_CALL, "Type trios, trios 2p or trios solve.");
    };
  }

  private int solve(Request.Create create) throws Failure {
    Long seed = create.settings().seed();
    TriosGame position =
        new TriosGame(
            (Setup.Trios) create.setup(), 1, seed == null ? new Random().nextLong() : seed);
    requireNonNullElse(create.moves(), List.<Play>of()).forEach(position::play);
    TriosSolution.print(
        position, console.notation(), spec.commandLine().getOut(), spec.commandLine().getErr());
    return 0;
  }
}
