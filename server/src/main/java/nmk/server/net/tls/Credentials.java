package nmk.server.net.tls;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.netty.buffer.ByteBufAllocator;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslHandler;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.SignatureException;
import java.security.cert.CertificateParsingException;
import java.security.cert.X509Certificate;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import java.time.Instant;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ForkJoinPool;

/** A certificate and its key, known to be in date and to belong together. */
public final class Credentials {
  private static final Map<String, String> SIGNATURES =
      Map.of("RSA", "SHA256withRSA", "EC", "SHA256withECDSA", "EdDSA", "EdDSA");

  /** The tags of dNSName and iPAddress (RFC 5280, section 4.2.1.6). */
  private static final Set<Object> HOST_TAGS = Set.of(2, 7);

  private final SslContext context;
  private final String certificatePem;
  private final List<String> hosts;

  private Credentials(List<X509Certificate> chain, PrivateKey key)
      throws IOException, GeneralSecurityException {
    context = SslContextBuilder.forServer(key, chain).build();
    certificatePem =
        "-----BEGIN CERTIFICATE-----\n"
            + Base64.getMimeEncoder(64, "\n".getBytes(UTF_8))
                .encodeToString(chain.getFirst().getEncoded())
            + "\n-----END CERTIFICATE-----\n";
    hosts = hostsOf(chain.getFirst());
  }

  /** The two may be one file. The exception's message is a sentence for the operator. */
  public static Credentials read(Path certificate, Path key, Instant now) throws IOException {
    PemFile certificateFile = new PemFile(certificate);
    PemFile keyFile = new PemFile(key);
    if (!certificateFile.hasCertificate() && certificateFile.hasKey() && keyFile.hasCertificate()) {
      throw new IOException(
          "The files are swapped: "
              + certificate
              + " holds the key, and "
              + key
              + " the certificate.");
    }
    List<X509Certificate> chain = certificateFile.certificates().stream().distinct().toList();
    checkDates(chain.getFirst(), certificate, now);
    checkOrder(chain, certificate);
    try {
      Optional<PrivateKey> own = privateHalf(chain.getFirst().getPublicKey(), keyFile.key());
      if (own.isEmpty()) {
        throw new IOException(
            "The key in "
                + key
                + " does not match the certificate in "
                + certificate
                + ": give the key that it was issued for.");
      }
      return new Credentials(chain, own.get());
    } catch (GeneralSecurityException e) {
      throw new IOException(certificate + " cannot be used: " + e.getMessage() + ".", e);
    }
  }

  private static void checkDates(X509Certificate leaf, Path file, Instant now) throws IOException {
    Instant first = leaf.getNotBefore().toInstant();
    Instant last = leaf.getNotAfter().toInstant();
    if (now.isAfter(last)) {
      throw new IOException("The certificate in " + file + " expired at " + last + ": renew it.");
    }
    if (now.isBefore(first)) {
      throw new IOException(
          "The certificate in "
              + file
              + " is not valid until "
              + first
              + ": check this machine's clock.");
    }
  }

  private static void checkOrder(List<X509Certificate> chain, Path file) throws IOException {
    for (int i = 1; i < chain.size(); i++) {
      if (!chain
          .get(i - 1)
          .getIssuerX500Principal()
          .equals(chain.get(i).getSubjectX500Principal())) {
        throw new IOException(
            "Certificate "
                + (i + 1)
                + " in "
                + file
                + " did not issue the one before it: put the server's first, and each issuer after what it signed.");
      }
    }
  }

  /**
   * Empty unless what the key signs is accepted by {@code shown}. Java would notice only in a
   * handshake.
   */
  private static Optional<PrivateKey> privateHalf(PublicKey shown, KeySpec encoded)
      throws GeneralSecurityException {
    String algorithm = SIGNATURES.get(shown.getAlgorithm());
    if (algorithm == null) {
      throw new GeneralSecurityException(
          "its key is " + shown.getAlgorithm() + ", not RSA, EC or EdDSA");
    }
    Signature signature = Signature.getInstance(algorithm);
    PrivateKey key;
    try {
      key = KeyFactory.getInstance(shown.getAlgorithm()).generatePrivate(encoded);
    } catch (InvalidKeySpecException anotherKind) {
      return Optional.empty();
    }
    signature.initSign(key);
    // Java's EdDSA verifies no signature of nothing.
    signature.update((byte) 0);
    byte[] signed = signature.sign();
    try {
      signature.initVerify(shown);
      signature.update((byte) 0);
      return signature.verify(signed) ? Optional.of(key) : Optional.empty();
    } catch (SignatureException anotherSize) {
      return Optional.empty();
    }
  }

  private static List<String> hostsOf(X509Certificate leaf) throws CertificateParsingException {
    Collection<List<?>> names = requireNonNullElse(leaf.getSubjectAlternativeNames(), List.of());
    return names.stream()
        .filter(name -> HOST_TAGS.contains(name.getFirst()))
        .map(name -> String.valueOf(name.get(1)))
        .toList();
  }

  /** The names and addresses that the certificate is for, wildcards aside. */
  public List<String> hosts() {
    return hosts.stream().filter(host -> !host.contains("*")).toList();
  }

  public List<String> hostsAndWildcards() {
    return hosts;
  }

  String certificatePem() {
    return certificatePem;
  }

  /** A handshake's arithmetic takes milliseconds, so it is kept off the rooms' thread. */
  SslHandler newHandler(ByteBufAllocator allocator) {
    return context.newHandler(allocator, ForkJoinPool.commonPool());
  }
}
