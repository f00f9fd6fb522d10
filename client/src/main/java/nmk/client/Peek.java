package nmk.client;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import nmk.protocol.json.Envelope;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Listing;
import nmk.protocol.message.Request;
import org.jspecify.annotations.Nullable;

/** A look into a server's lobby, over a connection of its own. */
final class Peek implements Link.Listener {
  private final Address server;
  private final Link link;
  private @Nullable String identity;
  private @Nullable List<Listing> rooms;
  private @Nullable Failure failure;

  private Peek(Console console, Address server) {
    this.server = server;
    this.link = new Link(console, server, this);
  }

  /** Has no rooms if the person interrupts. */
  static Peek at(Console console, Address server) throws Failure, InterruptedException {
    Peek peek = new Peek(console, server);
    long start = console.nanos();
    try {
      while (peek.rooms == null && !console.isInterrupted()) {
        console.await(Optional.empty());
        if (peek.failure != null) {
          throw peek.failure;
        }
        if (console.nanos() - start > Link.FIRST_ANSWER.toNanos()) {
          throw Troubles.silent(server);
        }
      }
      return peek;
    } finally {
      peek.link.close();
    }
  }

  Address server() {
    return server;
  }

  boolean gave(SavedSeat seat) {
    return server.leadsTo(seat.address()) && seat.server().equals(identity);
  }

  List<Listing> rooms() {
    return requireNonNullElse(rooms, List.of());
  }

  @Override
  public void received(Envelope<Event> event) {
    if (event.message() instanceof Event.Welcome welcome) {
      identity = welcome.server();
      link.send(new Request.ListRooms(null), null);
    } else if (event.message() instanceof Event.Rooms page) {
      rooms = page.rooms();
    } else if (event.message() instanceof Refused refusal) {
      failure = Failure.of(refusal);
    }
  }

  @Override
  public void broke(Failure why) {
    failure = requireNonNullElse(failure, why);
  }
}
