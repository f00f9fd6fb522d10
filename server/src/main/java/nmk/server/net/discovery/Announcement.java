package nmk.server.net.discovery;

import java.net.InetSocketAddress;

/** Tells the LAN of a server. Only the interface so far: nothing is sent yet. */
public final class Announcement implements AutoCloseable {
  private Announcement() {}

  public static Announcement start(InetSocketAddress listening) {
    return new Announcement();
  }

  @Override
  public void close() {}
}
