package nmk.server.net.connection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelInboundHandlerAdapter;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.Callable;
import nmk.server.net.Network;
import nmk.server.net.socket.Transport;
import org.junit.jupiter.api.Test;

class OutboxTest {
  @Test
  void aFailedSendPastThePipelineClosesTheChannel() throws Exception {
    assumeTrue(Transport.fastest() == Transport.EPOLL);
    try (Network network = new Network(Transport.EPOLL);
        ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      Channel channel =
          Transport.EPOLL
              .configure(new Bootstrap().group(network.loop()))
              .handler(new ChannelInboundHandlerAdapter())
              .connect(listener.getLocalSocketAddress())
              .sync()
              .channel();
      Outbox outbox =
          new Outbox(channel, new Outboxes(network.loop()), Transport.bareSocket(channel));
      Socket peer = listener.accept();
      // All in one task, so that the event loop cannot notice the reset by itself.
      Callable<Boolean> isOpenAfterSending =
          () -> {
            peer.setSoLinger(true, 0);
            peer.close();
            outbox.add(new byte[] {'\n'});
            outbox.flush();
            return channel.isOpen();
          };
      assertThat(network.loop().submit(isOpenAfterSending).get()).isFalse();
    }
  }
}
