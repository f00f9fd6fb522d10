package nmk.server.net.tls;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.netty.pkitesting.CertificateBuilder;
import io.netty.pkitesting.X509Bundle;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HexFormat;
import java.util.stream.Stream;
import javax.net.ssl.SSLSocket;
import nmk.client.Failure;
import nmk.server.support.Certificates;
import nmk.server.support.Inbox;
import nmk.server.support.Ports;
import nmk.server.support.ServerTestBase;
import nmk.server.support.Wire;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** TLS and the PROXY protocol, as the server speaks them. */
class HandshakesTest extends ServerTestBase {
  private static final String V2 = "0d0a0d0a000d0a515549540a";
  @TempDir Path folder;
  private Certificates certificates;
  private InetSocketAddress web;

  @BeforeEach
  void makeAuthority() throws Exception {
    certificates = new Certificates(folder);
  }

  private void startWithPage(String[] tls, String... options) throws Exception {
    web = Ports.free();
    start(
        Stream.of(new String[] {"--web-port", "" + web.getPort()}, tls, options)
            .flatMap(Stream::of)
            .toArray(String[]::new));
  }

  private void startTls(String... options) throws Exception {
    startWithPage(certificates.options(Certificates.forLoopback()), options);
  }

  private void startProxied(String... options) throws Exception {
    startWithPage(new String[] {"--proxy-protocol"}, options);
  }

  private static byte[] from(String source) {
    String rest = source.contains(":") ? "6 " + source + " ::1" : "4 " + source + " 127.0.0.1";
    return ("PROXY TCP" + rest + " 4000 7333\r\n").getBytes(UTF_8);
  }

  private SSLSocket secure(Wire wire) throws Exception {
    return (SSLSocket)
        certificates
            .trusting()
            .getSocketFactory()
            .createSocket(wire.socket, "127.0.0.1", address.getPort(), true);
  }

  private static String firstLine(Socket socket) throws IOException {
    return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
  }

  private String get(byte[] header, String path) throws IOException {
    try (Wire wire = new Wire(web)) {
      // In one write: a second could meet a closed socket, whose reset would discard the answer.
      ByteArrayOutputStream request = new ByteArrayOutputStream();
      request.write(header);
      request.write(("GET " + path + " HTTP/1.1\r\n\r\n").getBytes(UTF_8));
      wire.write(request.toByteArray());
      return new String(wire.socket.getInputStream().readAllBytes(), UTF_8);
    }
  }

  @Test
  void aScriptThatHalfClosesOverTlsGetsAllItsAnswers() throws Exception {
    startTls();
    SSLSocket socket = secure(dial());
    socket.getOutputStream().write("play\nB2".getBytes(UTF_8));
    socket.shutdownOutput();
    assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
        .contains("\"welcome\"", "| X |", "computer plays");
  }

  @Test
  void thePageAndItsWebSocketSpeakTls() throws Exception {
    startTls();
    String host = "127.0.0.1:" + web.getPort();
    assertThat(server.pages()).containsExactly("https://" + host + "/");
    HttpClient http = HttpClient.newBuilder().sslContext(certificates.trusting()).build();
    HttpRequest health = HttpRequest.newBuilder(URI.create("https://" + host + "/healthz")).build();
    assertThat(http.send(health, HttpResponse.BodyHandlers.ofString()).body()).isEqualTo("ok\n");
    Inbox frames = new Inbox();
    WebSocket socket =
        http.newWebSocketBuilder()
            .header("Origin", "https://" + host)
            .buildAsync(URI.create("wss://" + host + "/ws"), frames)
            .join();
    assertThat(frames.take()).contains("welcome");
    socket.sendText("{\"type\":\"ping\"}", true).join();
    assertThat(frames.take()).contains("pong");
  }

  @Test
  void linksNameTheHostsOfTheCertificate() throws Exception {
    startWithPage(certificates.options(Certificates.current().addSanDnsName("club.example")));
    assertThat(server.pages()).containsExactly("https://club.example:" + web.getPort() + "/");
    assertThat(server.reach(address))
        .map(Object::toString)
        .containsExactly("tls://club.example:" + address.getPort());
  }

  @Test
  void whoeverSpeaksInClearOrWaitsOnATlsPortIsToldWhatToUse() throws Exception {
    startTls();
    Wire silent = dial();
    assertThat(dial().send("help").line()).contains("speaks TLS", "openssl s_client");
    assertThat(get(new byte[0], "/")).startsWith("HTTP/1.1 400").contains("https://");
    assertThat(silent.line()).contains("speaks TLS", "tls://");
    assertThat(silent.line()).isNull();
  }

  @Test
  void anUnfinishedHandshakeHoldsAPlaceUntilItsConnectionEnds() throws Exception {
    startTls("--max-address-connections", "1");
    Wire stalled = dial().write(new byte[] {22, 3, 1});
    dial().expectError("server_full");
    stalled.close();
    await().ignoreExceptions().until(() -> firstLine(secure(dial())).contains("welcome"));
  }

  @Test
  void anUnfinishedHeaderHoldsAPlaceUnderTheCapOnAllOnly() throws Exception {
    startProxied("--max-connections", "2", "--max-address-connections", "1");
    Wire first = dial().write("PROXY ".getBytes(UTF_8));
    Wire second = dial();
    dial().expectError("server_full");
    first.write("UNKNOWN\r\n".getBytes(UTF_8)).expect("{type:welcome}");
    second.write(from("192.0.2.1")).expect("{type:welcome}");
  }

  @Test
  @Tag("system")
  void aHeaderOrHandshakeThatStallsIsDropped() throws Exception {
    startTls("--proxy-protocol");
    Wire header = dial().write("PROXY ".getBytes(UTF_8));
    Wire handshake = dial().write(from("192.0.2.1")).write(new byte[] {22, 3, 1});
    header.expectError("not_allowed");
    assertThat(header.line()).isNull();
    assertThat(handshake.socket.getInputStream().readAllBytes()).hasSizeLessThan(20);
  }

  @Test
  void limitsCountTheAddressInAHeaderOfEitherVersion() throws Exception {
    startProxied("--max-address-connections", "1");
    dial().write(from("192.0.2.1")).expect("{type:welcome}");
    dial().write(from("192.0.2.2")).expect("{type:welcome}");
    dial()
        .write(HexFormat.of().parseHex(V2 + "2111000c" + "c0000201" + "7f000001" + "0fa01ca5"))
        .expectError("server_full");
    dial().write(from("2001:db8::1")).expect("{type:welcome}");
    dial().write(from("2001:db8::2")).expectError("server_full");
    dial().write(HexFormat.of().parseHex(V2 + "20000000")).expect("{type:welcome}");
    dial().write("PROXY UNKNOWN\r\n".getBytes(UTF_8)).expectError("server_full");
  }

  @Test
  void whatFollowsAHeaderInOnePacketIsHeard() throws Exception {
    startProxied();
    assertThat(dial().send("PROXY UNKNOWN\r", "{'type':'ping'}").rest())
        .contains("welcome", "pong");
  }

  @Test
  void theHeaderComesBeforeTheHandshake() throws Exception {
    startTls("--proxy-protocol", "--max-address-connections", "1");
    assertThat(firstLine(secure(dial().write(from("192.0.2.1"))))).contains("welcome");
    assertThat(firstLine(secure(dial().write(from("192.0.2.2"))))).contains("welcome");
    dial().write(from("192.0.2.1")).expectError("server_full");
  }

  @Test
  void withoutAGoodHeaderNobodyGetsIn() throws Exception {
    startProxied();
    assertThat(dial().send("{'type':'ping'}").line()).contains("PROXY header");
    assertThat(dial().send("PROXY TCP4 nonsense\r").line()).isNull();
    assertThat(get(new byte[0], "/healthz")).startsWith("HTTP/1.1 400").contains("PROXY header");
  }

  @Test
  void onlyACallerWhomTheHeaderPlacesOnThisMachineLearnsTheLanAddress() throws Exception {
    startProxied();
    assertThat(get(from("127.0.0.1"), "/lan")).endsWith(server.pages().get(0));
    assertThat(get(from("192.0.2.1"), "/lan")).startsWith("HTTP/1.1 200").endsWith("\r\n\r\n");
  }

  @Test
  void aHeaderIsNotBelievedUnlessTheOperatorSaysSo() throws Exception {
    startWithPage(new String[0], "--max-address-connections", "1");
    assertThat(get(from("192.0.2.1"), "/healthz")).contains(" 400 ");
    dial().write(from("192.0.2.1")).readThrough("not a command");
    dial().write(from("192.0.2.2")).expectError("server_full");
  }

  @Test
  void oneFileWithAMarkCarriageReturnsAndRemarksServesAsBoth() throws Exception {
    X509Bundle leaf = certificates.issue(Certificates.forLoopback().rsa2048());
    String text =
        "\uFEFF" + leaf.getPrivateKeyPEM() + "\nsubject=server\n" + leaf.getCertificatePathPEM();
    String both = certificates.file(text.replaceAll("\r?\n", "\r\n"));
    start("--tls-cert", both, "--tls-key", both);
    assertThat(firstLine(secure(dial()))).contains("welcome");
  }

  @Test
  void anEd25519KeyServes() throws Exception {
    start(
        certificates.options(
            Certificates.forLoopback().algorithm(CertificateBuilder.Algorithm.ed25519)));
    assertThat(firstLine(secure(dial()))).contains("welcome");
  }

  @Test
  void eachMistakeWithTheFilesIsNamed() throws Exception {
    X509Bundle leaf = certificates.issue(Certificates.forLoopback());
    String cert = certificates.file(leaf.getCertificatePathPEM());
    String key = certificates.file(leaf.getPrivateKeyPEM());
    refuses("--tls-cert needs --tls-key", "--tls-cert", cert);
    refuses("--tls-key needs --tls-cert", "--tls-key", key);
    refusesFiles("does not exist", cert + "x", key);
    refusesFiles("cannot be read", cert, folder.toString());
    refusesFiles("swapped", key, cert);
    refusesFiles("holds no certificate", key, key);
    refusesFiles("holds no private key", cert, cert);
    refusesFiles(
        "did not issue",
        certificates.file(leaf.getRootCertificatePEM() + leaf.getCertificatePEM()),
        key);
    refusesFiles("does not match", cert, certificates.options(Certificates.current())[3]);
    refusesFiles("does not match", cert, certificates.options(Certificates.current().rsa2048())[3]);
    refusesFiles(
        "is encrypted",
        cert,
        certificates.file(leaf.getPrivateKeyPEM().replace("PRIVATE", "ENCRYPTED PRIVATE")));
    refusesFiles(
        "openssl pkey -in",
        cert,
        certificates.file(leaf.getPrivateKeyPEM().replace("PRIVATE", "EC PRIVATE")));
    Instant now = Instant.now();
    refuses(
        "expired at", certificates.options(Certificates.current().notAfter(now.minusSeconds(60))));
    refuses(
        "not valid until",
        certificates.options(Certificates.current().notBefore(now.plusSeconds(600))));
  }

  private void refusesFiles(String cause, String certificate, String key) {
    refuses(cause, "--tls-cert", certificate, "--tls-key", key);
  }

  private void refuses(String cause, String... options) {
    assertThatThrownBy(() -> start(options))
        .isInstanceOf(Failure.class)
        .hasMessageContaining(cause);
  }
}
