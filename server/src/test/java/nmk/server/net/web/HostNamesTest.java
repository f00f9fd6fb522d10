package nmk.server.net.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import nmk.server.support.Certificates;
import nmk.server.support.Ports;
import nmk.server.support.ServerTestBase;
import nmk.server.support.Wire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The web port against DNS rebinding. */
class HostNamesTest extends ServerTestBase {
  private static final String UPGRADE =
      """
      Upgrade: websocket\r
      Connection: upgrade\r
      Sec-WebSocket-Version: 13\r
      Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r
      """;

  private InetSocketAddress web;

  private void startWithPage(String... options) throws Exception {
    web = Ports.free();
    start(
        Stream.concat(Stream.of("--web-port", "" + web.getPort()), Stream.of(options))
            .toArray(String[]::new));
  }

  private static Wire ask(Wire wire, String path, String host, String headers) throws IOException {
    return wire.write(
        ("GET " + path + " HTTP/1.1\r\nHost: " + host + "\r\n" + headers + "\r\n").getBytes(UTF_8));
  }

  private String get(String path, String host) throws IOException {
    return new String(ask(dial(web), path, host, "").socket.getInputStream().readAllBytes(), UTF_8);
  }

  private String socketOfPageAt(String host) throws IOException {
    return ask(dial(web), "/ws", host, UPGRADE + "Origin: http://" + host + "\r\n").line();
  }

  private void assertTaken(String... hosts) throws IOException {
    for (String host : hosts) {
      assertThat(get("/", host)).as(host).startsWith("HTTP/1.1 200");
      assertThat(socketOfPageAt(host)).as(host).startsWith("HTTP/1.1 101");
    }
  }

  private void assertRefused(String... hosts) throws IOException {
    for (String host : hosts) {
      assertThat(get("/", host)).as(host).startsWith("HTTP/1.1 403").contains("--allow-host");
      assertThat(socketOfPageAt(host)).as(host).startsWith("HTTP/1.1 403");
    }
  }

  @Test
  void aReboundPageReadsNothingButWhichOptionToSet() throws Exception {
    startWithPage();
    assertRefused("rebound.example:7334");
    for (String path : List.of("/", "/main.js", "/lan", "/metrics", "/healthz/../metrics")) {
      assertThat(get(path, "rebound.example:7334"))
          .startsWith("HTTP/1.1 403")
          .endsWith("--allow-host rebound.example\n");
    }
  }

  @Test
  void addressesAndLocalhostAreTakenButNotNamesThatLookLikeThem() throws Exception {
    startWithPage();
    assertTaken("192.0.2.7", "192.0.2.7:80", "[2001:db8::7]:7334", "LocalHost.:1", "a.localhost");
    assertRefused("192.0.2.7.example", "localhost.example", "notlocalhost", "[a.example]", "");
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.WINDOWS})
  void thisMachinesNamesAreTaken() throws Exception {
    startWithPage();
    String label = MachineNames.known().get(1);
    assertTaken(MachineNames.known().get(0), label, label + ".local:7334");
    assertRefused(label + ".example");
  }

  @Test
  void listedNamesAreTakenAndAWildcardStandsForOneLabel() throws Exception {
    startWithPage("--allow-host", "Games.example,*.club.example", "--allow-host", "bücher.example");
    assertTaken("games.example:443", "a.club.example", "xn--bcher-kva.example");
    assertRefused("a.games.example", "club.example", "a.b.club.example", "*.club.example");
  }

  @Test
  void theCertificatesNamesAreTaken(@TempDir Path folder) throws Exception {
    Certificates certificates = new Certificates(folder);
    // A subjectAltName in DER, since addSanDnsName takes no wildcard.
    byte[] names = "\060\030\202\011a.example\202\013*.b.example".getBytes(ISO_8859_1);
    startWithPage(
        certificates.options(
            Certificates.current().addExtensionOctetString("2.5.29.17", false, names)));
    for (String host : List.of("a.example", "x.b.example", "c.example")) {
      try (Wire wire =
          new Wire(
              certificates
                  .trusting()
                  .getSocketFactory()
                  .createSocket(web.getAddress(), web.getPort()))) {
        assertThat(ask(wire, "/", host, "").line()).contains(host.startsWith("c") ? "403" : "200");
      }
    }
  }

  @Test
  void aHealthCheckAndAProgramWithoutAnOriginMayUseAnyName() throws Exception {
    startWithPage();
    assertThat(get("/healthz", "pool.example")).startsWith("HTTP/1.1 200");
    assertThat(ask(dial(web), "/ws", "pool.example", UPGRADE).line()).startsWith("HTTP/1.1 101");
  }

  @Test
  void whatIsNoNameIsNotRepeatedAndTheRefusalIsPlainText() throws Exception {
    startWithPage();
    assertThat(get("/", "<b>$(bold)</b>"))
        .contains("text/plain", "nosniff", "--allow-host NAME")
        .doesNotContain("bold");
  }

  @Test
  void aLinkInPlaceOfANameIsExplained() {
    for (String wrong : List.of("http://games.example", "games.example:7334", "a..example", "*")) {
      assertThatThrownBy(() -> startWithPage("--allow-host", wrong))
          .hasMessageContaining("without a scheme or a port");
    }
  }
}
