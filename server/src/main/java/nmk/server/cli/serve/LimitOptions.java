package nmk.server.cli.serve;

import java.time.Duration;
import nmk.client.Failure;
import nmk.server.cli.options.OptionChecks;
import nmk.server.limits.Limits;
import nmk.server.store.Stores;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What a server takes on. */
final class LimitOptions {
  private static final long MIB = 1 << 20;
  private static final int DISK_PER_ADDRESS_MIB = 1024;

  @Option(
      names = "--rate",
      paramLabel = "N",
      description =
          "Requests a second and connection (default: ${DEFAULT-VALUE}). 0 lifts every limit of rate, and the default caps by address.")
  private int rate = Limits.DEFAULT.rate();

  @Option(
      names = "--grace",
      paramLabel = "SECONDS",
      description = "How long an absent player's seat is kept (default: ${DEFAULT-VALUE}).")
  private int grace = (int) Limits.DEFAULT.grace().toSeconds();

  @Option(
      names = "--keep",
      paramLabel = "DAYS",
      description = "Prunes finished games and tournaments after this long (default: never).")
  private @Nullable Integer keep;

  @Option(names = "--max-connections", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private int connections = Limits.DEFAULT.connections();

  @Option(names = "--max-rooms", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private int rooms = Limits.DEFAULT.rooms();

  @Option(
      names = "--max-address-connections",
      paramLabel = "N",
      description = "From one address (default: 2000).")
  private @Nullable Integer addressConnections;

  @Option(
      names = "--max-address-rooms",
      paramLabel = "N",
      description = "From one address (default: 1000).")
  private @Nullable Integer addressRooms;

  @Option(
      names = "--max-address-disk",
      paramLabel = "MIB",
      description = "Finished games from one address (default: 1024).")
  private @Nullable Integer addressDisk;

  @Option(
      names = "--max-think",
      paramLabel = "MS",
      description = "The computer's longest time for a move (default: ${DEFAULT-VALUE}).")
  private int think = Limits.DEFAULT.thinkMillis();

  Limits limits() throws Failure {
    return new Limits(
        OptionChecks.within("--max-connections", connections, 1, Integer.MAX_VALUE),
        OptionChecks.within("--max-rooms", rooms, 1, Integer.MAX_VALUE),
        byAddress(
            "--max-address-connections",
            addressConnections,
            Limits.DEFAULT.connectionsPerAddress()),
        byAddress("--max-address-rooms", addressRooms, Limits.DEFAULT.roomsPerAddress()),
        OptionChecks.within("--rate", rate, 0, 1_000_000),
        Duration.ofSeconds(OptionChecks.within("--grace", grace, 1, Integer.MAX_VALUE)),
        OptionChecks.within("--max-think", think, 1, Integer.MAX_VALUE));
  }

  Stores.Retention retention() throws Failure {
    return new Stores.Retention(
        keep == null ? null : Duration.ofDays(OptionChecks.within("--keep", keep, 0, 1_000_000)),
        MIB * byAddress("--max-address-disk", addressDisk, DISK_PER_ADDRESS_MIB));
  }

  private int byAddress(String option, @Nullable Integer given, int usual) throws Failure {
    if (given != null) {
      return OptionChecks.within(option, given, 1, Integer.MAX_VALUE);
    }
    return rate == 0 ? Integer.MAX_VALUE : usual;
  }
}
