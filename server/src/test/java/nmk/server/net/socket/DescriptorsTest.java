package nmk.server.net.socket;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import nmk.server.cli.serve.RoomDefaults;
import nmk.server.cli.serve.Server;
import nmk.server.limits.Limits;
import nmk.server.net.web.HostNames;
import nmk.server.store.MemoryStore;
import nmk.server.support.Launched;
import nmk.server.support.Ports;
import nmk.server.support.ServerTestBase;
import nmk.server.support.Wire;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server that is out of file descriptors. */
class DescriptorsTest extends ServerTestBase {
  @Test
  void newcomersToEitherPortAreToldUntilSomebodyLeaves() throws Exception {
    server.close();
    server = new Server(Transport.PORTABLE);
    server.keepWithin(new Descriptors(() -> 3));
    address = server.listen(Ports.free());
    server.open(RoomDefaults.PLAIN, Limits.DEFAULT, thread -> new MemoryStore());
    InetSocketAddress web = Ports.free();
    server.servePage(web, new HostNames());
    Match match = match();
    Wire third = connect();

    dial().expectError("server_full");
    assertThat(dial(web).line()).startsWith("HTTP/1.1 503");
    match.play(match.one(), "00 11");

    third.close();
    await().until(() -> dial().line().contains("welcome"));
  }

  @Test
  @Tag("system")
  void underALowLimitEverybodyIsAnsweredAndTheLogSaysWhyOnce(@TempDir Path folder)
      throws Exception {
    address = Ports.free();
    List<String> limited = List.of("sh", "-c", "ulimit -n 256 && exec \"$@\"", "sh");
    String[] serve = {
      "serve", "--bind", "127.0.0.1", "--port", "" + address.getPort(), "--web-port", "0"
    };
    try (Launched nmk = new Launched(folder, limited, serve)) {
      nmk.expect("Listening");
      Match match = match();
      List<Wire> crowd = new ArrayList<>();
      for (int i = 0; i < 400; i++) {
        crowd.add(dial());
      }
      for (Wire wire : crowd) {
        assertThat(wire.line()).containsAnyOf("welcome", "server_full");
      }
      dial().expectError("server_full");
      match.play(match.one(), "00 10 01 11 02");
      assertThat(nmk.output()).containsOnlyOnce("ulimit -n");

      for (Wire wire : crowd) {
        wire.close();
      }
      await().until(() -> dial().line().contains("welcome") && nmk.output().contains("free again"));
    }
  }
}
