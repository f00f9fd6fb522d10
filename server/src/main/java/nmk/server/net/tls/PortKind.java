package nmk.server.net.tls;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import nmk.protocol.json.Notice;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event.Refused;
import nmk.server.net.socket.LingeringClose;

/** The two ports, as they speak in clear to somebody who is not let in. */
public enum PortKind {
  GAME("Use tls://HOST with nmk, or openssl s_client in place of telnet."),
  WEB("Use https:// in place of http://.");

  final String howToSpeakTls;

  PortKind(String howToSpeakTls) {
    this.howToSpeakTls = howToSpeakTls;
  }

  /** Says why, and closes the connection. */
  public void refuse(Channel channel, ErrorCode code, String why) {
    if (this == WEB) {
      LingeringClose.install(channel);
    }
    channel.writeAndFlush(refusal(code, why)).addListener(ChannelFutureListener.CLOSE);
  }

  private ByteBuf refusal(ErrorCode code, String why) {
    if (this == GAME) {
      return Unpooled.wrappedBuffer(
          new Notice(new Refused(code, why), null).line(), "\r\n".getBytes(UTF_8));
    }
    String status = code == ErrorCode.SERVER_FULL ? "503 Service Unavailable" : "400 Bad Request";
    return Unpooled.copiedBuffer(
        "HTTP/1.1 "
            + status
            + "\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\n"
            + why
            + "\n",
        UTF_8);
  }
}
