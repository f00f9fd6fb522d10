package nmk.server.cli.play;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import nmk.client.Failure;
import nmk.client.Registrar;
import nmk.protocol.message.Request;
import nmk.server.cli.options.OptionChecks;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "register", description = "Reserves your name on a server, for ratings.")
public final class RegisterCommand implements Callable<Integer> {
  @Parameters(arity = "0..1", paramLabel = "NAME", description = "The name to reserve.")
  private @Nullable String name;

  @Option(names = "--share", description = "Prints a code that gives your name to another device.")
  private boolean share;

  @Option(
      names = "--code",
      paramLabel = "CODE",
      description = "Takes the name that this code gives.")
  private @Nullable String code;

  @Mixin private final ClubOptions club = new ClubOptions();

  @Override
  public Integer call() throws Exception {
    if (Collections.frequency(List.of(name != null, share, code != null), true) != 1) {
      throw new Failure(
          Failure.WRONG_CALL, "register needs just one of these: a NAME, --share, or --code CODE.");
    }
    String wanted = name;
    if (wanted != null) {
      Request.Register wish = OptionChecks.checked("The ", () -> new Request.Register(wanted));
      club.run(registrar -> registrar.register(wish));
    } else if (share) {
      club.run(Registrar::share);
    } else {
      club.run(registrar -> registrar.claim(requireNonNull(code)));
    }
    return 0;
  }
}
