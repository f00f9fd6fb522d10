package nmk.server.net.connection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.Channel;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.embedded.EmbeddedChannel;
import java.io.ByteArrayOutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import nmk.server.net.Network;
import nmk.server.net.socket.Transport;
import org.junit.jupiter.api.Test;

class OutboxTest {
  @Test
  void eachPeerGetsItsOwnBytesInOrderHoweverTheyAreInterleaved() throws Exception {
    Random random = new Random(1);
    List<EmbeddedChannel> channels = Stream.generate(EmbeddedChannel::new).limit(50).toList();
    Queue<Runnable> loop = new ArrayDeque<>();
    Outboxes all = new Outboxes(loop::add);
    List<Outbox> outboxes = channels.stream().map(each -> new Outbox(each, all, null)).toList();
    List<ByteArrayOutputStream> added =
        Stream.generate(ByteArrayOutputStream::new).limit(50).toList();
    for (int i = 0; i < 2000; i++) {
      int peer = random.nextInt(channels.size());
      // Now and then more than the whole buffer.
      byte[] bytes = new byte[1 + random.nextInt(i % 20 == 0 ? 100_000 : 100)];
      random.nextBytes(bytes);
      outboxes.get(peer).add(bytes);
      added.get(peer).write(bytes);
    }
    loop.forEach(Runnable::run);

    for (int peer = 0; peer < channels.size(); peer++) {
      ByteArrayOutputStream sent = new ByteArrayOutputStream();
      for (Object message : channels.get(peer).outboundMessages()) {
        sent.write(ByteBufUtil.getBytes((ByteBuf) message));
      }
      channels.get(peer).finishAndReleaseAll();
      assertThat(sent.toByteArray()).isEqualTo(added.get(peer).toByteArray());
    }
  }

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
