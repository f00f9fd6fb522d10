package nmk.server.cli.play;

import java.util.concurrent.Callable;
import nmk.client.Failure;
import nmk.protocol.message.Request;
import nmk.server.cli.options.OptionChecks;
import nmk.server.cli.serve.OperatorKey;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "player", description = "Renames or removes a player, or replaces a lost key.")
public final class PlayerCommand implements Callable<Integer> {
  @Parameters(index = "0", paramLabel = "rename|remove|new-key", description = "What to do.")
  private String action = "";

  @Parameters(index = "1", paramLabel = "NAME", description = "The registered name.")
  private String name = "";

  @Parameters(
      index = "2",
      arity = "0..1",
      paramLabel = "NEW",
      description = "For rename: the new name.")
  private @Nullable String to;

  @Mixin private final ClubOptions club = new ClubOptions();

  @Override
  public Integer call() throws Exception {
    Request.Administer.Deed deed =
        switch (action) {
          case "rename" -> to == null ? null : Request.Administer.Deed.RENAME;
          case "remove" -> to == null ? Request.Administer.Deed.REMOVE : null;
          case "new-key" -> to == null ? Request.Administer.Deed.REPLACE_KEY : null;
          default -> null;
        };
    if (deed == null) {
      throw new Failure(
          Failure.WRONG_CALL,
          "player takes rename OLD NEW, remove NAME or new-key NAME. Put a name with spaces in quotes.");
    }
    String key = OperatorKey.readOrMake();
    Request.Administer order =
        OptionChecks.checked(
            "That cannot be the new name: ", () -> new Request.Administer(key, deed, name, to));
    club.runWithoutSearching(registrar -> registrar.administer(order));
    return 0;
  }
}
