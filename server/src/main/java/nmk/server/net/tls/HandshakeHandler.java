package nmk.server.net.tls;

import static java.util.Objects.requireNonNull;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.handler.codec.haproxy.HAProxyMessage;
import io.netty.handler.codec.haproxy.HAProxyMessageDecoder;
import io.netty.handler.ssl.SslHandshakeCompletionEvent;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import nmk.protocol.message.ErrorCode;
import nmk.server.lobby.Lobby;
import nmk.server.net.socket.ClientAddress;
import org.jspecify.annotations.Nullable;

/** Holds a connection until its PROXY header and its handshake, in that order, are done. */
public final class HandshakeHandler extends ChannelInboundHandlerAdapter {
  /** Telnet and a plain console wait for the server to speak, so silence is all they show. */
  private static final int SECONDS_TO_BEGIN = 3;

  private static final int SECONDS_TO_FINISH = 10;
  private static final byte TLS_HANDSHAKE = 22;

  private enum Step {
    BEFORE_HEADER,
    IN_HEADER,
    BEFORE_HANDSHAKE,
    IN_HANDSHAKE,
    OVER
  }

  private final Channel channel;
  private final Handshakes handshakes;
  private final PortKind port;
  private final Lobby lobby;
  private final Consumer<Channel> next;
  private Step step = Step.OVER;
  private Optional<Runnable> reservation = Optional.empty();
  private @Nullable Future<?> deadline;

  private HandshakeHandler(
      Channel channel, Handshakes handshakes, PortKind port, Lobby lobby, Consumer<Channel> next) {
    this.channel = channel;
    this.handshakes = handshakes;
    this.port = port;
    this.lobby = lobby;
    this.next = next;
  }

  public static void install(
      Channel channel, Handshakes handshakes, PortKind port, Lobby lobby, Consumer<Channel> next) {
    HandshakeHandler handler = new HandshakeHandler(channel, handshakes, port, lobby, next);
    channel.pipeline().addLast("handshakes", handler);
    if (handshakes.proxied()) {
      // With its port, since all callers share the balancer's address: only the cap on all holds.
      handler.await(Step.BEFORE_HEADER, String.valueOf(channel.remoteAddress()));
    } else {
      handler.identified();
    }
  }

  private void identified() {
    if (handshakes.tls() == null) {
      finish();
    } else {
      await(Step.BEFORE_HANDSHAKE, ClientAddress.origin(channel));
    }
  }

  private void await(Step awaited, String origin) {
    stopWaiting();
    reservation = lobby.reserve(origin);
    if (reservation.isEmpty()) {
      refuse(Lobby.FULL.code(), Lobby.FULL.message());
    } else {
      step = awaited;
      allow(SECONDS_TO_BEGIN);
    }
  }

  private void allow(int seconds) {
    cancelDeadline();
    deadline = channel.eventLoop().schedule(this::turnAway, seconds, TimeUnit.SECONDS);
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) {
    if (message instanceof HAProxyMessage header) {
      // LOCAL and UNKNOWN have no address, and a Unix socket has a path.
      String source = header.sourceAddress();
      header.release();
      InetAddress address =
          source == null ? null : NetUtil.createInetAddressFromIpAddressString(source);
      if (address != null) {
        ClientAddress.name(channel, address);
      }
      identified();
      return;
    }
    ByteBuf bytes = (ByteBuf) message;
    byte first = bytes.getByte(bytes.readerIndex());
    if (step == Step.BEFORE_HEADER && (first == 'P' || first == '\r')) {
      begin(Step.IN_HEADER, "header", new HAProxyMessageDecoder(), bytes);
    } else if (step == Step.BEFORE_HANDSHAKE && first == TLS_HANDSHAKE) {
      begin(
          Step.IN_HANDSHAKE,
          "tls",
          requireNonNull(handshakes.tls()).newHandler(channel.alloc()),
          bytes);
    } else {
      bytes.release();
      turnAway();
    }
  }

  private void begin(Step awaited, String name, ChannelHandler decoder, ByteBuf bytes) {
    step = awaited;
    allow(SECONDS_TO_FINISH);
    channel.pipeline().addBefore("handshakes", name, decoder).fireChannelRead(bytes);
  }

  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) {
    if (event instanceof SslHandshakeCompletionEvent handshake && handshake.isSuccess()) {
      channel.pipeline().addLast("tls-close", new TlsCloseHandler());
      finish();
    } else if (event instanceof ChannelInputShutdownEvent) {
      turnAway();
    }
  }

  private void finish() {
    stopWaiting();
    next.accept(channel);
    channel.pipeline().remove(this);
  }

  private void turnAway() {
    switch (step) {
      case BEFORE_HEADER, IN_HEADER ->
          refuse(
              ErrorCode.NOT_ALLOWED,
              "This port expects a PROXY header. Connect through the server's balancer.");
      case BEFORE_HANDSHAKE ->
          refuse(ErrorCode.NOT_ALLOWED, "This port speaks TLS. " + port.howToSpeakTls);
      case IN_HANDSHAKE -> close();
      case OVER -> {}
    }
  }

  private void refuse(ErrorCode code, String why) {
    stopWaiting();
    port.refuse(channel, code, why);
  }

  /** A bad header or handshake is the caller's fault, and nothing for the log. */
  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    close();
  }

  private void close() {
    var _ = channel.close();
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    stopWaiting();
  }

  private void stopWaiting() {
    step = Step.OVER;
    cancelDeadline();
    reservation.ifPresent(Runnable::run);
    reservation = Optional.empty();
  }

  private void cancelDeadline() {
    if (deadline != null) {
      deadline.cancel(false);
    }
  }
}
