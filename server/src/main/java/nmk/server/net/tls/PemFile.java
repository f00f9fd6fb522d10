package nmk.server.net.tls;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The certificates and the key in a PEM file. Each exception's message is for the operator. */
final class PemFile {
  private static final int MAX_BYTES = 1 << 20;
  private static final Pattern BLOCK =
      Pattern.compile("-----BEGIN ([A-Z0-9 ]++)-----((?:[^-]++|-(?!-))*+)-----END \\1-----");

  private final Path path;
  private final List<MatchResult> blocks;

  PemFile(Path path) throws IOException {
    this.path = path;
    try (InputStream in = Files.newInputStream(path)) {
      blocks = BLOCK.matcher(new String(in.readNBytes(MAX_BYTES), UTF_8)).results().toList();
    } catch (NoSuchFileException e) {
      throw new IOException(path + " does not exist.", e);
    } catch (AccessDeniedException e) {
      throw new IOException(path + " cannot be read: this user has no permission.", e);
    } catch (IOException e) {
      throw new IOException(path + " cannot be read: " + e.getMessage() + ".", e);
    }
  }

  boolean hasKey() {
    return !labelled("PRIVATE KEY").isEmpty();
  }

  boolean hasCertificate() {
    return !labelled("CERTIFICATE").isEmpty();
  }

  List<X509Certificate> certificates() throws IOException {
    if (!hasCertificate()) {
      throw new IOException(
          path
              + " holds no certificate: expected the lines from -----BEGIN CERTIFICATE----- to -----END CERTIFICATE-----."
              + convert("If it is DER", "x509 -inform DER", ".pem"));
    }
    List<X509Certificate> chain = new ArrayList<>();
    for (MatchResult block : labelled("CERTIFICATE")) {
      try {
        InputStream der = new ByteArrayInputStream(bytes(block));
        chain.add(
            (X509Certificate) CertificateFactory.getInstance("X.509").generateCertificate(der));
      } catch (CertificateException e) {
        throw new IOException(
            "Certificate " + (chain.size() + 1) + " in " + path + " is damaged.", e);
      }
    }
    return chain;
  }

  PKCS8EncodedKeySpec key() throws IOException {
    if (!hasKey()) {
      throw new IOException(
          path
              + " holds no private key: expected the lines from -----BEGIN PRIVATE KEY----- to -----END PRIVATE KEY-----."
              + convert("If it is DER", "pkey -inform DER", ".pkcs8"));
    }
    MatchResult block = labelled("PRIVATE KEY").getFirst();
    if (block.group(1).startsWith("ENCRYPTED") || block.group(2).contains(",ENCRYPTED")) {
      throw new IOException(
          "The key in "
              + path
              + " is encrypted."
              + convert("To take the passphrase off", "pkey", ".pkcs8"));
    }
    if (!block.group(1).equals("PRIVATE KEY")) {
      throw new IOException(
          "The key in "
              + path
              + " is an "
              + block.group(1)
              + ", and Java reads only PKCS#8."
              + convert("To convert it", "pkey", ".pkcs8"));
    }
    return new PKCS8EncodedKeySpec(bytes(block));
  }

  private List<MatchResult> labelled(String ending) {
    return blocks.stream().filter(block -> block.group(1).endsWith(ending)).toList();
  }

  private byte[] bytes(MatchResult block) throws IOException {
    try {
      return Base64.getMimeDecoder().decode(block.group(2));
    } catch (IllegalArgumentException e) {
      throw new IOException("The " + block.group(1) + " in " + path + " is damaged.", e);
    }
  }

  private String convert(String when, String command, String suffix) {
    return " "
        + when
        + ": openssl "
        + command
        + " -in "
        + quoted(path.toString())
        + " -out "
        + quoted(path + suffix);
  }

  private static String quoted(String word) {
    return "'" + word.replace("'", "'\\''") + "'";
  }
}
