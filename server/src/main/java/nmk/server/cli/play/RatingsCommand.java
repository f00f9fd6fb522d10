package nmk.server.cli.play;

import java.util.concurrent.Callable;
import nmk.protocol.message.Setup;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "ratings", description = "Prints a game's leader board, or a player's ratings.")
public final class RatingsCommand implements Callable<Integer> {
  @Parameters(
      arity = "0..1",
      paramLabel = "NAME",
      description = "The player whose ratings and games are printed.")
  private @Nullable String name;

  @Mixin private final GameOptions game = new GameOptions();
  @Mixin private final ClubOptions club = new ClubOptions();

  @Override
  public Integer call() throws Exception {
    String player = name;
    if (player == null) {
      Setup setup = game.setup("nmk", null, /* remote= */ true);
      club.run(registrar -> registrar.tellLeaders(setup));
    } else {
      club.run(registrar -> registrar.tellProfile(player));
    }
    return 0;
  }
}
