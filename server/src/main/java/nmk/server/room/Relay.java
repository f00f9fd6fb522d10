package nmk.server.room;

import static java.util.Objects.requireNonNull;

import nmk.protocol.json.Notice;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Request;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings;
import nmk.server.journal.Cluster;
import org.jspecify.annotations.Nullable;

/**
 * A session's stay in a room of another server, to which this one is a client like any other. A
 * ping follows each request, since its pong shows that all of the answer has come.
 */
final class Relay implements Links.Listener {
  private static final Request PING = new Request.Ping();

  private final Router router;
  private final Cluster.Owner owner;
  private final Call entrance;
  private final Runnable tryAgain;
  private final Links.Link link;
  private boolean admitted;
  private boolean answered;
  private @Nullable Call underWay;
  private Event.@Nullable Joined seat;
  private boolean againstComputer;
  private int turn;

  /** {@code tryAgain} runs if the link breaks before any answer. */
  Relay(Router router, Links links, Cluster.Owner owner, Call entrance, Runnable tryAgain) {
    this.router = router;
    this.owner = owner;
    this.entrance = entrance;
    this.tryAgain = tryAgain;
    this.link = links.open(owner.contact(), this);
  }

  long epoch() {
    return owner.epoch();
  }

  /** Without the token. Null until the owner has let the session in. */
  Event.@Nullable Joined seat() {
    return seat;
  }

  boolean isPlayer() {
    return seat != null && seat.seat() != Seats.NONE;
  }

  boolean isComputerAboutToMove() {
    return againstComputer && turn == 2;
  }

  void forward(Call call) {
    underWay = call;
    link.send(call.request(), call.id());
    link.send(PING, null);
  }

  @Override
  public void received(Notice notice) {
    Event event = notice.event();
    if (!admitted) {
      greet(event);
    } else if (event instanceof Event.Pong) {
      finishCall();
    } else if (event instanceof Event.Closing && answered) {
      close();
      entrance.from().peer().dismiss(event);
    } else if (!(event instanceof Event.Closing)) {
      answered = true;
      pass(notice);
    }
  }

  /** The entrance waits for the key to be taken: another server may have the address by now. */
  private void greet(Event event) {
    if (event instanceof Event.Welcome) {
      String client = entrance.from().origin().address;
      link.send(new Request.Relay(owner.contact().key(), client, router.ownEpoch()), null);
    } else if (event instanceof Event.Pong) {
      admitted = true;
      forward(entrance);
    } else {
      if (event instanceof Refused refusal && refusal.code() == ErrorCode.NOT_ALLOWED) {
        router.keyRefused(owner);
      }
      broke();
    }
  }

  private void pass(Notice notice) {
    if (notice.event() instanceof Refused refusal && refusal.code() == ErrorCode.BAD_TOKEN) {
      // Counted here too, or the kind of refusal would tell a guesser that the code was right.
      entrance.reply(entrance.from().missed(refusal));
      return;
    }
    follow(notice.event());
    entrance.from().peer().send(notice);
    if (seat == null && underWay == null) {
      close();
    } else if (againstComputer) {
      entrance.from().peer().wake();
    }
  }

  private void follow(Event event) {
    if (event instanceof Event.Moved moved) {
      turn = moved.turn();
    } else if (event instanceof Event.Over) {
      turn = Seats.NONE;
    } else if (event instanceof Event.State state) {
      turn = state.turn();
      againstComputer = state.settings().opponent() == Settings.Against.COMPUTER;
    } else if (event instanceof Event.Joined joined) {
      seat = new Event.Joined(joined.room(), joined.seat(), null, joined.grace());
    } else if (event instanceof Event.Left left && seat != null && left.seat() == seat.seat()) {
      seat = null;
    }
  }

  private void finishCall() {
    Call call = requireNonNull(underWay);
    underWay = null;
    if (seat == null) {
      close();
    }
    call.done();
  }

  /** What became of a request under way is unknown, so the client has to come back and look. */
  @Override
  public void broke() {
    close();
    if (answered) {
      entrance.from().sendAway();
    } else {
      tryAgain.run();
    }
  }

  void close() {
    link.close();
    router.closed(this);
    entrance.from().relayTo(null);
  }
}
