package nmk.server.net.web;

import static java.lang.Integer.parseInt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.decoder.Decoder;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nmk.server.support.Inbox;
import nmk.server.support.Ports;
import nmk.server.support.ServerTestBase;
import nmk.server.support.Wire;
import org.junit.jupiter.api.Test;

class WebPortTest extends ServerTestBase {
  private final HttpClient http = HttpClient.newHttpClient();
  private final Inbox frames = new Inbox();
  private String host;

  private void startWithPage(String... options) throws Exception {
    int port = Ports.free().getPort();
    host = "127.0.0.1:" + port;
    start(
        Stream.concat(Stream.of("--web-port", "" + port), Stream.of(options))
            .toArray(String[]::new));
  }

  private HttpResponse<String> get(String path) throws Exception {
    return http.send(
        HttpRequest.newBuilder(URI.create("http://" + host + path)).build(),
        HttpResponse.BodyHandlers.ofString());
  }

  private WebSocket open(String origin) {
    return http.newWebSocketBuilder()
        .header("Origin", origin)
        .buildAsync(URI.create("ws://" + host + "/ws"), frames)
        .join();
  }

  @Test
  void aWebSocketSharesARoomWithTheGamePortOneMessageAFrame() throws Exception {
    startWithPage();
    Wire other = connect();
    String room = create(other, "'opponent':'human'");
    WebSocket socket = open("http://" + host);
    assertThat(frames.take()).startsWith("{\"type\":\"welcome\"").endsWith("}");
    socket
        .sendText("{\"type\":\"join\",\n", false)
        .join()
        .sendText("\"room\":\"" + room + "\"}", true)
        .join();
    assertThat(frames.take()).startsWith("{\"type\":\"joined\"").doesNotContain("\n");
    assertThat(frames.take()).contains("\"playing\"");
    socket.sendText("json off", true).join();
    assertThat(frames.take()).contains("bad_json");
    socket.sendText("x".repeat(128 * 1024 + 1), true).join();
    assertThat(frames.take()).contains("too_long");
    socket.sendClose(WebSocket.NORMAL_CLOSURE, "").join();
    other.skipTo("presence");
  }

  @Test
  void aMessageThatIsLongerThanOneWriteComesWhole() throws Exception {
    startWithPage();
    WebSocket socket = open("http://" + host);
    frames.take();
    String id = "x".repeat(100_000);
    socket.sendText("{\"type\":\"ping\",\"id\":\"" + id + "\"}", true).join();
    assertThat(frames.take()).isEqualTo("{\"type\":\"pong\",\"id\":\"" + id + "\"}");
  }

  @Test
  void aRequestThatIsFollowedAtOnceByACloseIsHeard() throws Exception {
    startWithPage();
    Wire other = connect();
    String room = create(other, "'opponent':'human'");
    WebSocket socket = open("http://" + host);
    socket.sendText("{\"type\":\"join\",\"room\":\"" + room + "\"}", true).join();
    other.expect("{type:state}");
    socket
        .sendText("{\"type\":\"resign\"}", true)
        .join()
        .sendClose(WebSocket.NORMAL_CLOSURE, "")
        .join();
    other.expect("{type:over,reason:resign}");
  }

  @Test
  void aWebSocketFromAnotherOriginIsRefused() throws Exception {
    startWithPage();
    for (String origin : List.of("http://127.0.0.1:1", "null", "http://" + host + ".example")) {
      assertThatThrownBy(() -> open(origin)).hasStackTraceContaining("403");
    }
  }

  @Test
  void onlyThePagesOwnFilesAreServedAndAlwaysUnderThePolicy() throws Exception {
    startWithPage();
    for (String path : List.of("/nothing.js", "/../Site.class", "/%2e%2e/Site.class")) {
      assertThat(get(path).statusCode()).isEqualTo(404);
    }
    assertThat(get("/").headers().firstValue("Content-Security-Policy").orElseThrow())
        .startsWith("default-src 'none'");
    assertThat(get("/lan").body()).isEqualTo("http://" + host + "/");
  }

  @Test
  void theQrCodeHoldsItsLinkAndOnlyAShortOne() throws Exception {
    startWithPage();
    String svg = get("/qr?http://10.0.0.7:7334/%23K7QM2X").body();
    BitMatrix dark = new BitMatrix(25);
    Pattern.compile("M(\\d+) (\\d+)")
        .matcher(svg)
        .results()
        .forEach(at -> dark.set(parseInt(at.group(1)) - 4, parseInt(at.group(2)) - 4));
    assertThat(new Decoder().decode(dark).getText()).isEqualTo("http://10.0.0.7:7334/#K7QM2X");
    assertThat(get("/qr").statusCode()).isEqualTo(400);
    assertThat(get("/qr?" + "a".repeat(301)).statusCode()).isEqualTo(400);
  }

  @Test
  void theCapOnConnectionsCountsBothPorts() throws Exception {
    startWithPage("--max-connections", "1");
    open("http://" + host);
    assertThat(frames.take()).contains("welcome");
    dial().expectError("server_full");
  }

  @Test
  void theMetricsCountWhatHappenedAndNameNobody() throws Exception {
    startWithPage();
    Wire wire = connect();
    String room = create(wire, "'opponent':'self','name':'Ann'");
    wire.move(0, 0).move(0, 0).skipTo("error");
    assertThat(get("/metrics").body())
        .contains(
            "nmk_rooms 1\n",
            "nmk_moves_total 1\n",
            "nmk_refusals_total{code=\"illegal_move\"} 1\n",
            "nmk_commit_seconds_bucket{le=\"+Inf\"} 2\n")
        .doesNotContain(room, "Ann");
    assertThat(get("/healthz").statusCode()).isEqualTo(200);
  }
}
