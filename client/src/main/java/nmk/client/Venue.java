package nmk.client;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A server, as one console plays on it.
 *
 * @param addresses where the other player can reach it
 * @param pages where a browser can, if that is known
 */
public record Venue(Address server, List<Address> addresses, List<String> pages, Kind kind) {
  public enum Kind {
    /** It ends with this console, and its games with it. */
    FLEETING,
    /** This console started it, and {@code host} can start it again. */
    HOSTED,
    REMOTE
  }

  public static Venue remote(Address server) {
    return new Venue(server, List.of(server), List.of(), Kind.REMOTE);
  }

  /** With the page that the server says it has, unless better links to it are known. */
  Venue withPageAt(@Nullable Integer port) {
    if (port == null || port < 1 || port > 65535 || !pages.isEmpty()) {
      return this;
    }
    String page = new Address(server.host(), port, server.tls()).asPage();
    return new Venue(server, addresses, List.of(page), kind);
  }
}
