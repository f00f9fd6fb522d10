package nmk.server.cli.options;

import java.nio.file.Path;
import java.util.List;
import nmk.client.Address;
import nmk.client.Failure;
import nmk.client.Trust;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Whose word a {@code tls://} server's certificate needs. */
public final class CaOption {
  @Option(
      names = "--ca",
      paramLabel = "FILE",
      description =
          "For a tls:// server: trusts this certificate or authority (PEM), and no other.")
  private @Nullable Path file;

  /** Absolute, since a saved seat is opened from any folder. */
  public @Nullable String file() {
    return file == null ? null : file.toAbsolutePath().toString();
  }

  public @Nullable Address applyTo(@Nullable Address server) throws Failure {
    return applyToAll(server == null ? List.of() : List.of(server)).stream().findAny().orElse(null);
  }

  public List<Address> applyToAll(List<Address> servers) throws Failure {
    if (file == null) {
      return servers;
    }
    if (servers.isEmpty() || servers.stream().anyMatch(server -> server.tls() == null)) {
      throw new Failure(Failure.WRONG_CALL, "--ca needs a server that is named as tls://HOST.");
    }
    Address.Tls tls = new Address.Tls(file());
    Trust.check(tls);
    return servers.stream().map(server -> new Address(server.host(), server.port(), tls)).toList();
  }
}
