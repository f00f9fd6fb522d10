package nmk.client;

import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import java.io.File;
import java.util.HashMap;
import java.util.Map;
import javax.net.ssl.SSLException;
import nmk.protocol.message.Printable;

/**
 * The authorities that a client believes. Each file is read once, however many connections use it.
 */
public final class Trust {
  private static final Map<Address.Tls, SslContext> CONTEXTS = new HashMap<>();

  private Trust() {}

  /** Fails if the file is of no use. */
  public static void check(Address.Tls tls) throws Failure {
    var _ = context(tls);
  }

  static synchronized SslContext context(Address.Tls tls) throws Failure {
    SslContext context = CONTEXTS.get(tls);
    if (context == null) {
      SslContextBuilder builder =
          SslContextBuilder.forClient().endpointIdentificationAlgorithm("HTTPS");
      if (tls.ca() != null) {
        believe(builder, new File(tls.ca()));
      }
      try {
        context = builder.build();
      } catch (SSLException e) {
        throw new Failure("This Java cannot speak TLS: " + e.getMessage());
      }
      CONTEXTS.put(tls, context);
    }
    return context;
  }

  private static void believe(SslContextBuilder builder, File file) throws Failure {
    try {
      builder.trustManager(file);
    } catch (IllegalArgumentException _) {
      String why =
          !file.exists()
              ? "does not exist"
              : file.canRead() ? "holds no readable PEM certificate" : "cannot be read";
      throw new Failure(
          Failure.WRONG_CALL,
          Printable.of(
              file
                  + " "
                  + why
                  + ": give tls://HOST with --ca and the certificate from the server's operator."));
    }
  }
}
