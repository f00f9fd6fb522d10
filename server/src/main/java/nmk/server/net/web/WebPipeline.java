package nmk.server.net.web;

import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.websocketx.WebSocketDecoderConfig;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketServerHandshaker13;
import java.util.function.IntSupplier;
import nmk.server.net.connection.Connection;
import nmk.server.net.connection.Connections;
import nmk.server.net.connection.Outbox;

/**
 * The stages of a connection to the web port, after those of its handshakes, if it has any: first
 * for one HTTP request, then for a WebSocket, if that is what was asked for.
 */
public final class WebPipeline {
  /** A message between the limit for a request and this gets an error; a longer one ends it all. */
  private static final int MAX_MESSAGE_BYTES = 1 << 20;

  private final Site site;
  private final HostNames names;
  private final Connections connections;

  public WebPipeline(
      Connections connections, HostNames names, Site.Addresses addresses, IntSupplier searchQueue) {
    this.site = new Site(addresses, connections.lobby(), searchQueue);
    this.names = names;
    this.connections = connections;
  }

  public void install(Channel channel) {
    HttpRequestHandler handler =
        new HttpRequestHandler(channel, site, names, connections.lobby(), this::upgrade);
    channel
        .pipeline()
        .addLast("http", new HttpServerCodec())
        .addLast("whole", new HttpObjectAggregator(/* maxContentLength= */ 0))
        .addLast("request", handler);
    handler.refuseIfFull(channel);
  }

  private void upgrade(Channel channel, FullHttpRequest request) {
    WebSocketLineCodec lines = new WebSocketLineCodec();
    Outbox outbox = connections.newOutbox(channel, /* socket= */ null);
    Connection connection =
        connections.newConnection(channel, outbox, /* jsonOnly= */ true, lines::unfinishedBytes);
    channel
        .pipeline()
        .addBefore("http", "intake", connection.intake())
        .addBefore("http", "arrivals", lines.arrivals())
        // The handshake puts Netty's frame codec here, in place of "http" and "whole".
        .addLast("messages", new WebSocketFrameAggregator(MAX_MESSAGE_BYTES))
        .addLast("lines", lines)
        .addLast("connection", connection)
        .remove("request");
    WebSocketDecoderConfig config =
        WebSocketDecoderConfig.newBuilder().maxFramePayloadLength(MAX_MESSAGE_BYTES).build();
    new WebSocketServerHandshaker13("/ws", null, config)
        .handshake(channel, request)
        .addListener(ChannelFutureListener.CLOSE_ON_FAILURE);
    connections.admit(channel, connection);
  }
}
