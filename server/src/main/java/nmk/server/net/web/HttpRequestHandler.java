package nmk.server.net.web;

import static io.netty.handler.codec.http.HttpResponseStatus.BAD_REQUEST;
import static io.netty.handler.codec.http.HttpResponseStatus.FORBIDDEN;
import static io.netty.handler.codec.http.HttpResponseStatus.METHOD_NOT_ALLOWED;
import static io.netty.handler.codec.http.HttpResponseStatus.SERVICE_UNAVAILABLE;

import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.util.concurrent.ScheduledFuture;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import nmk.server.lobby.Lobby;
import nmk.server.net.socket.ClientAddress;
import nmk.server.net.socket.LingeringClose;

/** A connection to the web port, for its one request: a file, or the upgrade to a WebSocket. */
public final class HttpRequestHandler extends SimpleChannelInboundHandler<FullHttpRequest> {
  private static final int SECONDS_FOR_A_REQUEST = 10;

  private final Site site;
  private final HostNames names;
  private final BiConsumer<Channel, FullHttpRequest> upgrade;

  /** Its place under the caps on connections, if there was one. */
  private final Optional<Runnable> reservation;

  private final ScheduledFuture<?> deadline;
  private boolean asked;

  HttpRequestHandler(
      Channel channel,
      Site site,
      HostNames names,
      Lobby lobby,
      BiConsumer<Channel, FullHttpRequest> upgrade) {
    this.site = site;
    this.names = names;
    this.upgrade = upgrade;
    reservation = lobby.reserve(ClientAddress.origin(channel));
    deadline =
        channel
            .eventLoop()
            .schedule(
                () -> {
                  var _ = channel.close();
                },
                SECONDS_FOR_A_REQUEST,
                TimeUnit.SECONDS);
  }

  void refuseIfFull(Channel channel) {
    if (reservation.isEmpty()) {
      LingeringClose.install(channel);
      answer(channel, Site.text(SERVICE_UNAVAILABLE, "The server has too many connections."));
    }
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, FullHttpRequest request) {
    Channel channel = context.channel();
    if (asked) {
      return;
    }
    QueryStringDecoder address = new QueryStringDecoder(request.uri());
    String path = address.rawPath();
    Optional<String> wrongName = refusalOfName(request, path);
    if (request.decoderResult().isFailure()) {
      answer(
          channel,
          Site.text(BAD_REQUEST, "This is the web port. Telnet and the console use the game's."));
    } else if (!request.method().equals(HttpMethod.GET)
        && !request.method().equals(HttpMethod.HEAD)) {
      FullHttpResponse refusal = Site.text(METHOD_NOT_ALLOWED, "Only GET and HEAD work here.");
      refusal.headers().set("Allow", "GET, HEAD");
      answer(channel, refusal);
    } else if (wrongName.isPresent()) {
      answer(channel, Site.text(FORBIDDEN, wrongName.get()));
    } else if (!path.equals("/ws")) {
      answer(channel, site.get(address, ClientAddress.address(channel).isLoopbackAddress()));
    } else if (!isFromHere(request)) {
      answer(channel, Site.text(FORBIDDEN, "Only this server's own page may open its WebSocket."));
    } else if (!isUpgrade(request)) {
      answer(channel, Site.text(BAD_REQUEST, "This address is for a WebSocket of version 13."));
    } else {
      upgrade.accept(channel, request);
    }
  }

  /**
   * A browser always sends {@code Host}, and {@code Origin} for a WebSocket. Its other requests to
   * a page's own site cannot be told from a program's. The health is no secret, and a balancer asks
   * for it under any name.
   */
  private Optional<String> refusalOfName(FullHttpRequest request, String path) {
    String host = request.headers().get("Host");
    boolean isProgram =
        host == null || (path.equals("/ws") && !request.headers().contains("Origin"));
    return isProgram || path.equals("/healthz") ? Optional.empty() : names.refusal(host);
  }

  /** A browser always names the page that is calling. Other programs name none. */
  private static boolean isFromHere(FullHttpRequest request) {
    String origin = request.headers().get("Origin");
    String host = request.headers().get("Host");
    return origin == null
        || origin.equalsIgnoreCase("http://" + host)
        || origin.equalsIgnoreCase("https://" + host);
  }

  private static boolean isUpgrade(FullHttpRequest request) {
    return request.method().equals(HttpMethod.GET)
        && request.headers().containsValue("Upgrade", "websocket", true)
        && request.headers().containsValue("Connection", "upgrade", true)
        && request.headers().contains("Sec-WebSocket-Version", "13", false)
        && request.headers().contains("Sec-WebSocket-Key");
  }

  private void answer(Channel channel, FullHttpResponse response) {
    asked = true;
    channel.writeAndFlush(response).addListener(ChannelFutureListener.CLOSE);
  }

  @Override
  public void handlerRemoved(ChannelHandlerContext context) {
    deadline.cancel(false);
    reservation.ifPresent(Runnable::run);
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    var _ = context.close();
  }
}
