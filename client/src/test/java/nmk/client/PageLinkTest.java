package nmk.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class PageLinkTest {
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

  @ParameterizedTest
  @CsvSource({
    "http://host:7334/#K7QM2X,          host:7334,          K7QM2X",
    "http://host:7334#k7qm2x/2,         host:7334,          K7QM2X",
    "http://host:7334/#K7QM2X.,         host:7334,          K7QM2X",
    "(http://host:7334/#K7QM2X/2).,     host:7334,          K7QM2X",
    "HTTPS://club.example/?a=b#K7QM2X,  tls://club.example:443, K7QM2X",
    "http://[fd00::1]:7334/#K7QM2X,     [fd00::1]:7334,     K7QM2X",
    "http://[fd00::1],                  [fd00::1]:80,",
    "http://10.1.0.1:7334/,             10.1.0.1:7334,",
    "http://10.1.0.1:7334).,            10.1.0.1:7334,",
    "http://ann_pc.,                    ann_pc:80,",
    "http://host:7334/index.html#,      host:7334,",
  })
  void aLinkGivesThePageAndTheRoom(String text, String page, String room) {
    assertThat(PageLink.parse(text)).contains(new PageLink(Address.parse(page), room));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "host:7333",
        "tls://host",
        "K7QM2X",
        "http://",
        "http://host:0/",
        "http://host:65536/",
        "http://ann@host/",
        "http://fd00::1/",
        "ftp://host/"
      })
  void anythingElseIsNoLink(String text) {
    assertThat(PageLink.parse(text)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"200, <html>", "200, tcp 0", "200, tcp 99999", "404, No such page.", "302, Moved."})
  void aPageThatNamesNoGamePortIsNotGuessedAt(int status, String text) throws Exception {
    HttpServer other = HttpServer.create(new InetSocketAddress(LOOPBACK, 0), 0);
    other.createContext(
        "/",
        exchange -> {
          try (exchange) {
            exchange.getResponseHeaders().set("Content-Type", "text/plain");
            exchange.sendResponseHeaders(status, 0);
            exchange.getResponseBody().write(text.getBytes(UTF_8));
          }
        });
    other.start();
    try {
      PageLink link = new PageLink(Address.of(LOOPBACK, other.getAddress().getPort()), null);
      assertThatThrownBy(() -> link.server(null))
          .isInstanceOf(Failure.class)
          .hasMessageContaining("names no game port");
    } finally {
      other.stop(0);
    }
  }

  @Test
  void aPageThatStaysSilentIsGivenUp() throws Exception {
    try (ServerSocket silent = new ServerSocket(0, 1, LOOPBACK)) {
      PageInquiry inquiry = new PageInquiry(Address.of(LOOPBACK, silent.getLocalPort()), null);
      assertThatThrownBy(() -> inquiry.gamePort(Duration.ofMillis(50)))
          .isInstanceOf(Failure.class)
          .hasMessageContaining("No answer came");
    }
  }
}
