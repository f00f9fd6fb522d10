package nmk.server.net.socket;

import io.netty.bootstrap.Bootstrap;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelOption;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollChannelOption;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollServerSocketChannel;
import io.netty.channel.epoll.EpollSocketChannel;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioChannelOption;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.channel.unix.Socket;
import io.netty.channel.unix.UnixChannel;
import java.util.Map;
import jdk.net.ExtendedSocketOptions;
import org.jspecify.annotations.Nullable;

/** The kind of sockets, each set to find a dead peer within a minute. */
public enum Transport {
  /** Works everywhere, and starts sooner. */
  PORTABLE,
  EPOLL;

  private static final int IDLE_SECONDS = 20;
  private static final int PROBE_SECONDS = 5;
  private static final int PROBES = 4;

  /** Left to itself, Linux holds up to 4 MiB for a peer that does not read, outside every limit. */
  private static final int SEND_BUFFER_BYTES = 64 * 1024;

  public static Transport fastest() {
    return Epoll.isAvailable() ? EPOLL : PORTABLE;
  }

  public IoHandlerFactory io() {
    return this == EPOLL ? EpollIoHandler.newFactory() : NioIoHandler.newFactory();
  }

  public ServerBootstrap configure(ServerBootstrap bootstrap) {
    bootstrap.childOption(ChannelOption.SO_KEEPALIVE, true);
    options().forEach(bootstrap::childOption);
    return bootstrap.channel(
        this == EPOLL ? EpollServerSocketChannel.class : NioServerSocketChannel.class);
  }

  /** For connections to other servers. */
  public Bootstrap configure(Bootstrap bootstrap) {
    bootstrap.option(ChannelOption.SO_KEEPALIVE, true);
    options().forEach(bootstrap::option);
    return bootstrap.channel(this == EPOLL ? EpollSocketChannel.class : NioSocketChannel.class);
  }

  private Map<ChannelOption<Integer>, Integer> options() {
    if (this == EPOLL) {
      return Map.of(
          ChannelOption.SO_SNDBUF,
          SEND_BUFFER_BYTES,
          EpollChannelOption.TCP_KEEPIDLE,
          IDLE_SECONDS,
          EpollChannelOption.TCP_KEEPINTVL,
          PROBE_SECONDS,
          EpollChannelOption.TCP_KEEPCNT,
          PROBES,
          EpollChannelOption.TCP_USER_TIMEOUT,
          (IDLE_SECONDS + PROBES * PROBE_SECONDS) * 1000);
    }
    return Map.of(
        ChannelOption.SO_SNDBUF,
        SEND_BUFFER_BYTES,
        NioChannelOption.of(ExtendedSocketOptions.TCP_KEEPIDLE),
        IDLE_SECONDS,
        NioChannelOption.of(ExtendedSocketOptions.TCP_KEEPINTERVAL),
        PROBE_SECONDS,
        NioChannelOption.of(ExtendedSocketOptions.TCP_KEEPCOUNT),
        PROBES);
  }

  /** The socket under a channel, if Netty lets us write to it. */
  public static @Nullable Socket bareSocket(Channel channel) {
    return channel instanceof UnixChannel unix ? (Socket) unix.fd() : null;
  }
}
