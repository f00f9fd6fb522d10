package nmk.server.cli.serve;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import nmk.client.Failure;
import nmk.protocol.message.Printable;
import nmk.server.net.tls.Credentials;
import nmk.server.net.tls.Handshakes;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What a server beyond the LAN needs: TLS, and a balancer's word on who is calling. */
final class HandshakeOptions {
  @Option(
      names = "--tls-cert",
      paramLabel = "FILE",
      description = "For serve: the certificate and its chain (PEM). Both ports then speak TLS.")
  private @Nullable Path certificate;

  @Option(
      names = "--tls-key",
      paramLabel = "FILE",
      description = "For serve: the certificate's private key (PEM).")
  private @Nullable Path key;

  @Option(
      names = "--proxy-protocol",
      description = "For serve: each connection must begin with a balancer's PROXY header.")
  private boolean proxied;

  boolean areGiven() {
    return certificate != null || key != null || proxied;
  }

  Handshakes chosen() throws Failure {
    if (certificate == null && key == null) {
      return new Handshakes(null, proxied);
    }
    if (certificate == null || key == null) {
      throw new Failure(
          Failure.WRONG_CALL,
          (key == null ? "--tls-cert needs --tls-key" : "--tls-key needs --tls-cert")
              + " too. If one file holds both, name it twice.");
    }
    try {
      return new Handshakes(Credentials.read(certificate, key, Instant.now()), proxied);
    } catch (IOException e) {
      throw new Failure(Failure.WRONG_CALL, Printable.of(String.valueOf(e.getMessage())));
    }
  }
}
