package nmk.server.net.socket;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetSocketAddress;
import nmk.server.cli.serve.RoomDefaults;
import nmk.server.cli.serve.Server;
import nmk.server.limits.Limits;
import nmk.server.net.web.HostNames;
import nmk.server.store.MemoryStore;
import nmk.server.support.Ports;
import nmk.server.support.ServerTestBase;
import nmk.server.support.Wire;
import org.junit.jupiter.api.Test;

class LingeringCloseTest extends ServerTestBase {
  @Test
  void aRefusedBrowserMayFinishItsRequestButNotStay() throws Exception {
    server.close();
    server = new Server(Transport.PORTABLE);
    server.keepWithin(new Descriptors(() -> 0));
    address = server.listen(Ports.free());
    server.open(RoomDefaults.PLAIN, Limits.DEFAULT, thread -> new MemoryStore());
    InetSocketAddress web = Ports.free();
    server.servePage(web, new HostNames());

    Wire browser = dial(web);
    assertThat(browser.socket.getInputStream().readAllBytes())
        .asString()
        .startsWith("HTTP/1.1 503");
    // A closed socket would answer the first with a reset, which fails the second.
    browser.send("GET / HTTP/1.1").send("Host: localhost").send("");
    await().until(() -> isClosed(browser));
  }

  private static boolean isClosed(Wire wire) {
    try {
      wire.send("");
      return false;
    } catch (IOException _) {
      return true;
    }
  }
}
