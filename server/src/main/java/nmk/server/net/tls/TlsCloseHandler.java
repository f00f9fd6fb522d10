package nmk.server.net.tls;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.handler.ssl.SslCloseCompletionEvent;

/** Makes the ways in which TLS ends look like those of a plain socket. */
final class TlsCloseHandler extends ChannelInboundHandlerAdapter {
  private boolean inputEnded;

  /** A peer may half-close with close_notify, with TCP's FIN, or with both. */
  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) {
    boolean ends =
        event instanceof ChannelInputShutdownEvent
            || (event instanceof SslCloseCompletionEvent closure && closure.isSuccess());
    if (ends && !inputEnded) {
      inputEnded = true;
      context.fireUserEventTriggered(ChannelInputShutdownEvent.INSTANCE);
    }
  }

  /** A broken record is the peer's fault, and nothing for the log. */
  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    var _ = context.close();
  }
}
