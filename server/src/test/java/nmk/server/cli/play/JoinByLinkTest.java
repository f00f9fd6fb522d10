package nmk.server.cli.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import nmk.client.Address;
import nmk.client.Failure;
import nmk.client.PageLink;
import nmk.server.support.Certificates;
import nmk.server.support.Launched;
import nmk.server.support.Ports;
import nmk.server.support.ServerTestBase;
import nmk.server.support.Wire;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class JoinByLinkTest extends ServerTestBase {
  @TempDir Path folder;
  private int webPort;

  private void startWithPage(String... options) throws Exception {
    webPort = Ports.free().getPort();
    start(
        Stream.concat(Stream.of("--web-port", "" + webPort), Stream.of(options))
            .toArray(String[]::new));
  }

  private static PageLink link(String scheme, int port) {
    return PageLink.parse(scheme + "://127.0.0.1:" + port + "/").orElseThrow();
  }

  @Test
  void theWelcomeNamesThePagesPortIfThereIsAPage() throws Exception {
    assertThat(dial().expect("{type:welcome}").has("page")).isFalse();
    startWithPage();
    assertThat(dial().expect("{type:welcome}").get("page").getAsInt()).isEqualTo(webPort);
  }

  @Test
  void thePageNamesTheGamePort() throws Exception {
    startWithPage();
    assertThat(link("http", webPort).server(null))
        .isEqualTo(new Address("127.0.0.1", address.getPort()));
  }

  @Test
  void overTlsTheGamePortIsTrustedAsThePageIs() throws Exception {
    Certificates certificates = new Certificates(folder);
    startWithPage(certificates.options(Certificates.forLoopback()));
    String ca = certificates.authority();
    assertThat(link("https", webPort).server(ca))
        .isEqualTo(new Address("127.0.0.1", address.getPort(), new Address.Tls(ca)));
    assertThatThrownBy(() -> link("https", webPort).server(null))
        .hasMessageContaining("add --ca FILE");
    assertThatThrownBy(() -> link("http", webPort).server(null))
        .hasMessageContaining("Use https://");
  }

  @Test
  void aCertificateForAnotherNameIsRefused() throws Exception {
    Certificates certificates = new Certificates(folder);
    startWithPage(certificates.options(Certificates.current().addSanDnsName("club.example")));
    assertThatThrownBy(() -> link("https", webPort).server(certificates.authority()))
        .hasMessageContaining("is not for 127.0.0.1");
  }

  @Test
  void anAuthorityIsNotIgnoredForALinkInClear() throws Exception {
    startWithPage();
    assertThatThrownBy(() -> link("http", webPort).server(new Certificates(folder).authority()))
        .isInstanceOfSatisfying(
            Failure.class, failure -> assertThat(failure.status()).isEqualTo(Failure.WRONG_CALL));
  }

  @Test
  void aLinkToTheWrongPortSaysWhatIsThere() {
    assertThatThrownBy(() -> link("http", address.getPort()).server(null))
        .hasMessageContaining("names no game port");
    assertThatThrownBy(() -> link("http", Ports.free().getPort()).server(null))
        .hasMessageContaining("refused");
  }

  @Test
  @Tag("system")
  @Timeout(180)
  void joinAndWatchEnterThePrivateRoomOfALink() throws Exception {
    startWithPage();
    Wire host = connect();
    String link =
        server.pages().getFirst()
            + "#"
            + create(host, "'opponent':'human','private':true,'name':'Ann'");
    try (Launched guest = new Launched(folder, List.of(), "join", link + ".")) {
      guest.expect("Waiting for Ann");
      try (Launched spectator = new Launched(folder, List.of(), "watch", link + "/1", "--trace")) {
        assertThat(spectator.expect("\"type\":\"joined\".*").group()).contains("\"seat\":0");
      }
    }
  }
}
