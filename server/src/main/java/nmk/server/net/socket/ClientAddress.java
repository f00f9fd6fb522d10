package nmk.server.net.socket;

import io.netty.channel.Channel;
import io.netty.util.AttributeKey;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HexFormat;

/** Who is at the other end of a channel: whom a balancer has named, or else the socket's peer. */
public final class ClientAddress {
  private static final AttributeKey<InetAddress> NAMED = AttributeKey.valueOf("caller");

  private ClientAddress() {}

  public static void name(Channel channel, InetAddress address) {
    channel.attr(NAMED).set(address);
  }

  public static InetAddress address(Channel channel) {
    return channel.hasAttr(NAMED)
        ? channel.attr(NAMED).get()
        : ((InetSocketAddress) channel.remoteAddress()).getAddress();
  }

  /** One machine may use any address of an IPv6 /64, so that is what the limits count. */
  public static String origin(Channel channel) {
    InetAddress address = address(channel);
    return address instanceof Inet6Address
        ? HexFormat.of().formatHex(address.getAddress(), 0, 8).replaceAll("(.{4})", "$1:") + ":/64"
        : address.getHostAddress();
  }
}
