package nmk.server.cli.serve;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import nmk.client.Address;
import nmk.client.Failure;
import nmk.client.load.Load;
import nmk.client.load.Plan;
import nmk.client.screen.Screen;
import nmk.protocol.message.Size;
import nmk.server.cli.options.CaOption;
import nmk.server.cli.options.OptionChecks;
import nmk.server.net.socket.Transport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "load",
    description = "Plays many games at once on a server, and reports its speed.")
public final class LoadCommand implements Callable<Integer> {
  @Option(
      names = "--server",
      paramLabel = "[tls://]HOST[:PORT]",
      description =
          "Best started with --rate 0 (default: one in this process, with no store). Repeat it for servers that share a database: a game's players then use different ones.")
  private List<Address> servers = new ArrayList<>();

  @Mixin private final CaOption ca = new CaOption();

  @Option(names = "--board", paramLabel = "N-M-K", description = "Default: ${DEFAULT-VALUE}.")
  private Size board = Size.GOMOKU;

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "At once, each with two connections (default: ${DEFAULT-VALUE}).")
  private int games = 100;

  @Option(names = "--spectators", paramLabel = "N", description = "In each room (default: none).")
  private int spectators;

  @Option(
      names = "--pace",
      paramLabel = "MS",
      description = "Between a game's moves (default: flat out).")
  private int pace;

  @Option(
      names = "--warmup",
      paramLabel = "S",
      description = "Seconds that are not counted (default: ${DEFAULT-VALUE}).")
  private int warmUp = 3;

  @Option(names = "--seconds", paramLabel = "S", description = "Default: ${DEFAULT-VALUE}.")
  private int seconds = 10;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Of the moves (default: ${DEFAULT-VALUE}).")
  private long seed = 1;

  @Override
  public Integer call() throws Exception {
    List<Address> named = ca.applyToAll(servers);
    if (!named.isEmpty()) {
      run(named);
    } else {
      try (Server own = new Server(Transport.fastest())) {
        run(List.of(own.openPrivately()));
      }
    }
    return 0;
  }

  private void run(List<Address> addresses) throws Failure, InterruptedException {
    Plan plan =
        new Plan(
            addresses,
            board,
            OptionChecks.within("--games", games, 1, 1_000_000),
            OptionChecks.within("--spectators", spectators, 0, 1_000_000),
            Duration.ofMillis(OptionChecks.within("--pace", pace, 0, 3_600_000)),
            Duration.ofSeconds(OptionChecks.within("--warmup", warmUp, 0, 86_400)),
            Duration.ofSeconds(OptionChecks.within("--seconds", seconds, 1, 86_400)),
            seed);
    boolean terminal = Screen.isTerminal();
    List<String> report =
        Load.run(plan, line -> System.err.print(terminal ? "\r" + line + "\033[K" : line + "\n"));
    System.err.print(terminal ? "\r\033[K" : "");
    report.forEach(System.out::println);
  }
}
