package nmk.server.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.pkitesting.CertificateBuilder;
import io.netty.pkitesting.X509Bundle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManager;

/** A private authority that signs through an intermediate, as public ones do. */
public final class Certificates {
  private final Path folder;
  private final X509Bundle root;
  private final X509Bundle intermediate;

  public Certificates(Path folder) throws Exception {
    this.folder = folder;
    root = current().subject("CN=root").setIsCertificateAuthority(true).buildSelfSigned();
    intermediate =
        current().subject("CN=intermediate").setIsCertificateAuthority(true).buildIssuedBy(root);
  }

  public static CertificateBuilder current() {
    return new CertificateBuilder()
        .subject("CN=server")
        .notBefore(Instant.now().minus(Duration.ofDays(2)))
        .notAfter(Instant.now().plus(Duration.ofDays(2)));
  }

  public static CertificateBuilder forLoopback() {
    return current().addSanIpAddress("127.0.0.1");
  }

  public X509Bundle issue(CertificateBuilder wanted) throws Exception {
    return wanted.buildIssuedBy(intermediate);
  }

  /** The options of {@code serve} for such a certificate. */
  public String[] options(CertificateBuilder wanted) throws Exception {
    X509Bundle leaf = issue(wanted);
    return new String[] {
      "--tls-cert", file(leaf.getCertificatePathPEM()), "--tls-key", file(leaf.getPrivateKeyPEM())
    };
  }

  public String authority() throws Exception {
    return file(root.getRootCertificatePEM());
  }

  public SSLContext trusting() throws Exception {
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(null, new TrustManager[] {root.toTrustManager()}, null);
    return context;
  }

  public String file(String text) throws Exception {
    return Files.writeString(Files.createTempFile(folder, "tls", ".pem"), text, UTF_8).toString();
  }
}
