package nmk.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.handler.ssl.JdkSslContext;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.SocketException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLException;
import nmk.protocol.message.Printable;
import org.jspecify.annotations.Nullable;

/** Asks a server's web port where its game port is. */
final class PageInquiry {
  private static final Pattern ANSWER = Pattern.compile("(?<way>tcp|tls) (?<port>\\d{1,5})\\s*+");
  private static final int MOST_BYTES = 400;

  private final Address page;
  private final Address.Tls trusted;

  PageInquiry(Address page, @Nullable String ca) {
    this.trusted = new Address.Tls(ca);
    this.page = page.tls() == null ? page : new Address(page.host(), page.port(), trusted);
  }

  Address gamePort(Duration patience) throws Failure {
    // A socket's own timeouts cover neither the name's lookup nor an answer that trickles.
    FutureTask<Address> answer = new FutureTask<>(this::ask);
    Thread asker = Thread.ofVirtual().start(answer);
    try {
      return answer.get(patience.toNanos(), TimeUnit.NANOSECONDS);
    } catch (TimeoutException _) {
      throw Troubles.silent(page);
    } catch (ExecutionException e) {
      throw explain(e.getCause());
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw Troubles.silent(page);
    } finally {
      // This closes a virtual thread's socket.
      asker.interrupt();
    }
  }

  private Address ask() throws IOException, URISyntaxException, Failure {
    // Not HttpClient, which refuses a name with an underscore, as Windows machines may have.
    HttpURLConnection http =
        (HttpURLConnection) new URI(page.asPage() + "game").toURL().openConnection(Proxy.NO_PROXY);
    http.setInstanceFollowRedirects(false);
    if (http instanceof HttpsURLConnection https) {
      https.setSSLSocketFactory(
          ((JdkSslContext) Trust.context(trusted)).context().getSocketFactory());
    }
    try {
      int status = http.getResponseCode();
      if (status == HttpURLConnection.HTTP_OK) {
        return read(beginningOf(http.getInputStream()));
      }
      // Our own refusals are sentences that say what to do.
      boolean explained =
          status != HttpURLConnection.HTTP_NOT_FOUND
              && String.valueOf(http.getContentType()).startsWith("text/plain");
      String why = explained ? beginningOf(http.getErrorStream()).strip().replace('\n', ' ') : "";
      throw why.isEmpty()
          ? untold()
          : new Failure(page.asPage() + " answered: " + Printable.of(why));
    } finally {
      http.disconnect();
    }
  }

  private static String beginningOf(@Nullable InputStream body) throws IOException {
    return body == null ? "" : new String(body.readNBytes(MOST_BYTES), UTF_8);
  }

  private Address read(String body) throws Failure {
    Matcher answer = ANSWER.matcher(body);
    if (!answer.matches()) {
      throw untold();
    }
    boolean tls = answer.group("way").equals("tls");
    if (!tls && page.tls() == null && trusted.ca() != null) {
      throw new Failure(Failure.WRONG_CALL, "--ca needs a link that begins with https://.");
    }
    return new Address(page.host(), Integer.parseInt(answer.group("port")), tls ? trusted : null);
  }

  private Failure explain(@Nullable Throwable cause) {
    return switch (cause) {
      case Failure failure -> failure;
      case SSLException insecure -> Troubles.insecure(page, insecure);
      case UnknownHostException _, SocketException _ -> Troubles.unreachable(page, cause);
      case null, default -> untold();
    };
  }

  private Failure untold() {
    return new Failure(
        page.asPage()
            + " names no game port, so it is not the page of an nmk server of this version:"
            + " check the link, or give the server as HOST[:PORT].");
  }
}
