package nmk.server.net.discovery;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import nmk.server.net.socket.Card;
import nmk.server.net.socket.Cards;

/** Looks for servers on a machine that takes longer to list its interfaces than a search lasts. */
final class SlowGuest {
  private SlowGuest() {}

  static void main() throws IOException {
    IO.println(Finder.find(SlowGuest::list));
  }

  private static List<Card> list() {
    IO.println("listing");
    LockSupport.parkNanos(Duration.ofSeconds(3).toNanos());
    return Cards.OF_THIS_MACHINE.fresh();
  }
}
