package nmk.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.ssl.SslHandler;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import javax.net.ssl.SSLException;
import nmk.protocol.json.BadMessageException;
import nmk.protocol.json.Codec;
import nmk.protocol.message.Event;
import nmk.protocol.message.Printable;

/** Begins TLS. If it fails, the handlers behind this one catch a {@link Failure} that says why. */
final class Handshake extends ChannelInboundHandlerAdapter {
  private final Address server;
  private final Address.Tls tls;

  Handshake(Address server, Address.Tls tls) {
    this.server = server;
    this.tls = tls;
  }

  @Override
  public void channelActive(ChannelHandlerContext context) throws Failure {
    SslHandler handler =
        Trust.context(tls).newHandler(context.alloc(), server.host(), server.port());
    // Whoever dials has a deadline of its own.
    handler.setHandshakeTimeoutMillis(0);
    handler
        .handshakeFuture()
        .addListener(done -> {
          try {
            if (done.isSuccess()) {
              // Java does not look at the dates of a certificate that is itself in --ca.
              ((X509Certificate) handler.engine().getSession().getPeerCertificates()[0])
                  .checkValidity();
            } else if (done.cause() instanceof SSLException cause) {
              throw cause;
            }
          } catch (CertificateException | SSLException e) {
            context.pipeline().fireExceptionCaught(Troubles.insecure(server, e));
          }
        });
    context.pipeline().addAfter(context.name(), "tls", handler);
    context.fireChannelActive();
  }

  /** A plain server welcomes us in clear, and so does any server turn away whom it cannot take. */
  @Override
  public void channelRead(ChannelHandlerContext context, Object message) throws Failure {
    ByteBuf bytes = (ByteBuf) message;
    if (bytes.getByte(bytes.readerIndex()) != '{') {
      context.fireChannelRead(bytes);
      context.pipeline().remove(this);
      return;
    }
    String line = bytes.toString(UTF_8).lines().findFirst().orElseThrow();
    bytes.release();
    try {
      if (Codec.decodeEvent(line).orElseThrow(() -> Troubles.foreign(server)).message()
          instanceof Event.Refused refusal) {
        throw new Failure(server + " answered without TLS: " + Printable.of(refusal.message()));
      }
    } catch (BadMessageException _) {
      // It is not TLS all the same.
    }
    throw Troubles.plain(server);
  }
}
