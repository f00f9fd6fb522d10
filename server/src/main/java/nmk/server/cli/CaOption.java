package nmk.server.cli;

import java.nio.file.Path;
import nmk.client.Address;
import nmk.client.Failure;
import nmk.client.Trust;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Whose word a {@code tls://} server's certificate needs. */
final class CaOption {
  @Option(
      names = "--ca",
      paramLabel = "FILE",
      description =
          "For a tls:// server: trusts this certificate or authority (PEM), and no other.")
  private @Nullable Path file;

  @Nullable Address applyTo(@Nullable Address server) throws Failure {
    if (file == null) {
      return server;
    }
    if (server == null || server.tls() == null) {
      throw new Failure(Failure.WRONG_CALL, "--ca needs a server that is named as tls://HOST.");
    }
    // Absolute, since a saved seat is opened from any folder.
    Address.Tls tls = new Address.Tls(file.toAbsolutePath().toString());
    Trust.check(tls);
    return new Address(server.host(), server.port(), tls);
  }
}
