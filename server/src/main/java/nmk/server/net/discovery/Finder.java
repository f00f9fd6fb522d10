package nmk.server.net.discovery;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;

/** Looks for servers on the LAN. Only the interface so far: nothing is sent yet. */
public final class Finder {
  private Finder() {}

  public static List<InetSocketAddress> find() throws IOException {
    throw new IOException("discovery is not built yet");
  }
}
