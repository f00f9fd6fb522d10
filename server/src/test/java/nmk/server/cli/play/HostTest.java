package nmk.server.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import nmk.server.support.Launched;
import nmk.server.support.Wire;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("system")
class HostTest {
  @Test
  void sigtermTellsTheGuestAndKeepsTheSeat(@TempDir Path folder) throws Exception {
    try (Launched host =
        new Launched(
            folder, List.of(), "host", "--bind", "127.0.0.1", "--port", "0", "--web-port", "0")) {
      int port = Integer.parseInt(host.expect("join 127.0.0.1:(\\d+) ").group(1));
      try (Wire guest = new Wire(new InetSocketAddress(InetAddress.getLoopbackAddress(), port))) {
        guest.send("{'type':'join'}").skipTo("state");
        host.expect("input : ");
        host.terminate();
        assertThat(guest.skipTo("closing").get("reason").getAsString()).isEqualTo("shutdown");
      }
      assertThat(host.exitStatus()).isZero();
      assertThat(host.output()).containsPattern("To come back: .*/nmk'? host");
    }
  }
}
