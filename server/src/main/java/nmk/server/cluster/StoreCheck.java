package nmk.server.cluster;

import nmk.protocol.json.Notice;
import nmk.protocol.message.Event;
import nmk.protocol.message.Request;
import nmk.server.journal.Cluster;

/**
 * Asks another server whether it can read the store, by asking it for the list as any client might.
 */
final class StoreCheck implements Links.Listener {
  private final Links.Link link;
  private final Runnable itCan;

  StoreCheck(Links links, Cluster.Contact server, Runnable itCan) {
    this.itCan = itCan;
    this.link = links.open(server, this);
  }

  @Override
  public void received(Notice notice) {
    if (notice.event() instanceof Event.Welcome) {
      link.send(new Request.ListRooms(Long.MAX_VALUE), null);
      return;
    }
    link.close();
    if (notice.event() instanceof Event.Rooms) {
      itCan.run();
    }
  }

  @Override
  public void broke() {}

  void cancel() {
    link.close();
  }
}
