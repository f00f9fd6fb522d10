package nmk.client;

import static java.util.Objects.requireNonNullElse;

import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nmk.protocol.json.Codec;
import nmk.protocol.message.Printable;
import org.jspecify.annotations.Nullable;

/**
 * A server's {@code [tls://]HOST[:PORT]}. An IPv6 address needs brackets only if a port follows.
 */
public record Address(String host, int port, @Nullable Tls tls) {
  /** {@code ca} is the file of the authorities to trust, in place of the system's. */
  public record Tls(@Nullable String ca) {}

  private static final String TLS_SCHEME = "tls://";

  private static final Pattern FORM =
      Pattern.compile(
          "(?:\\[(?<bracketed>[\\w:.%-]++)]|(?<name>[\\p{L}\\w.-]++))(?::(?<port>\\d{1,5}))?"
              + "|(?<bare>[\\p{XDigit}.]*+:[\\p{XDigit}.]*+:[\\w:.%-]*+)");

  public Address(String host, int port) {
    this(host, port, null);
  }

  public static Address parse(String text) {
    boolean tls = text.regionMatches(/* ignoreCase= */ true, 0, TLS_SCHEME, 0, TLS_SCHEME.length());
    String rest = tls ? text.substring(TLS_SCHEME.length()) : text;
    Matcher parts = FORM.matcher(rest);
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          "expected HOST or HOST:PORT, with or without tls://, found " + Printable.quote(text));
    }
    String host =
        requireNonNullElse(parts.group("name"), requireNonNullElse(parts.group("bracketed"), rest));
    String port = parts.group("port");
    return new Address(
        host,
        port == null ? Codec.DEFAULT_PORT : Integer.parseInt(port),
        tls ? new Tls(null) : null);
  }

  public static Address of(InetAddress address, int port) {
    String scope =
        address instanceof Inet6Address v6 && v6.isLinkLocalAddress() && v6.getScopeId() != 0
            ? "%" + v6.getScopeId()
            : "";
    return new Address(NetUtil.toAddressString(address) + scope, port);
  }

  public Address {
    if (port < 1 || port > 65535) {
      throw new IllegalArgumentException("the port must be from 1 to 65535, not " + port);
    }
  }

  public Address overTls() {
    return new Address(host, port, new Tls(null));
  }

  /**
   * The same place, by a way that is no less safe. Which authorities are trusted does not count.
   */
  public boolean leadsTo(Address other) {
    return hostAndPort().equals(other.hostAndPort()) && (tls != null || other.tls == null);
  }

  /** As {@link #leadsTo}, but another name or address of the same machine counts too. */
  boolean isAsGoodAs(Address other) {
    if (leadsTo(other)) {
      return true;
    }
    // Under TLS it is the name that is checked.
    if (other.tls != null || port != other.port) {
      return false;
    }
    try {
      InetAddress here = InetAddress.getByName(host);
      InetAddress there = InetAddress.getByName(other.host);
      return here.equals(there) || (isOwn(here) && isOwn(there));
    } catch (IOException _) {
      return false;
    }
  }

  private static boolean isOwn(InetAddress address) throws IOException {
    return address.isLoopbackAddress() || NetworkInterface.getByInetAddress(address) != null;
  }

  /** As short as it can be typed in a shell. */
  public String forShell() {
    return port == Codec.DEFAULT_PORT ? scheme() + host : quoted(toString());
  }

  /** Brackets mean something else to a shell. cmd.exe knows only double quotes. */
  static String quoted(String word) {
    return word.contains("[") ? '"' + word + '"' : word;
  }

  boolean isLoopback() {
    InetAddress literal = NetUtil.createInetAddressFromIpAddressString(host);
    return literal == null ? host.equalsIgnoreCase("localhost") : literal.isLoopbackAddress();
  }

  /** The link to a page that is served here. */
  public String asPage() {
    return (tls == null ? "http://" : "https://") + hostAndPort() + "/";
  }

  String hostAndPort() {
    return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
  }

  private String scheme() {
    return tls == null ? "" : TLS_SCHEME;
  }

  @Override
  public String toString() {
    return scheme() + hostAndPort();
  }
}
