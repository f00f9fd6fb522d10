package nmk.server.cluster;

import nmk.protocol.json.Notice;
import nmk.protocol.message.Request;
import nmk.server.journal.Cluster;
import org.jspecify.annotations.Nullable;

/**
 * Connections to the other servers of a cluster. All calls, either way, are on the rooms' thread.
 */
public interface Links {
  interface Link {
    void send(Request request, @Nullable String id);

    /** The listener hears no more. */
    void close();
  }

  interface Listener {
    void received(Notice notice);

    /** The connection has ended, or was never made. */
    void broke();
  }

  /** The listener is not called before this returns. */
  Link open(Cluster.Contact server, Listener listener);
}
