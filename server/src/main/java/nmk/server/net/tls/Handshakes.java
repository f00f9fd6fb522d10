package nmk.server.net.tls;

import org.jspecify.annotations.Nullable;

/**
 * What a caller must do on either port before it is heard.
 *
 * @param tls what the server shows in a handshake, if it speaks TLS
 * @param proxied whether each connection begins with a PROXY header
 */
public record Handshakes(@Nullable Credentials tls, boolean proxied) {
  public static final Handshakes PLAIN = new Handshakes(null, false);

  public boolean isPlain() {
    return tls == null && !proxied;
  }

  /** The server's own certificate, without its chain. */
  public @Nullable String certificatePem() {
    return tls == null ? null : tls.certificatePem();
  }
}
