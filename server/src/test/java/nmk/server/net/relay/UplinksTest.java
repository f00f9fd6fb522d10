package nmk.server.net.relay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.util.concurrent.CompletableFuture;
import nmk.protocol.json.Notice;
import nmk.server.cluster.Links;
import nmk.server.journal.Cluster;
import nmk.server.net.Network;
import nmk.server.net.socket.Descriptors;
import nmk.server.net.socket.Transport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class UplinksTest {
  @Test
  void aRelayTakesNoDescriptorFromTheReserve() throws Exception {
    CompletableFuture<String> heard = new CompletableFuture<>();
    Links.Listener listener =
        new Links.Listener() {
          @Override
          public void received(Notice notice) {
            heard.complete("received");
          }

          @Override
          public void broke() {
            heard.complete("broke");
          }
        };
    try (Network network = new Network(Transport.fastest());
        ServerSocket other = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      network.keepWithin(new Descriptors(() -> 0));
      Links links = network.links(Runnable::run);
      var contact = new Cluster.Contact("127.0.0.1", other.getLocalPort(), "key", null, false);
      network.loop().execute(() -> links.open(contact, listener));
      assertThat(heard.get()).isEqualTo("broke");
      other.setSoTimeout(1);
      assertThatThrownBy(other::accept).isInstanceOf(SocketTimeoutException.class);
    }
  }
}
