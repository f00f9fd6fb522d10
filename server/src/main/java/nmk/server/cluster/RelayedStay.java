package nmk.server.cluster;

import static java.util.Objects.requireNonNull;

import nmk.protocol.json.Notice;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Request;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings;
import nmk.server.journal.Cluster;
import nmk.server.room.Call;
import nmk.server.room.Member;
import nmk.server.room.Stay;
import nmk.server.room.rules.Endings;
import org.jspecify.annotations.Nullable;

/**
 * A session's stay in a room of another server, to which this one is a client like any other. A
 * ping follows each request, since its pong shows that all of the answer has come.
 */
final class RelayedStay implements Stay, Links.Listener {
  private static final Request PING = new Request.Ping();

  interface Observer {
    /** The link broke before any answer. */
    void tryAgain();

    void keyRefused(Cluster.Owner owner);

    void closed(RelayedStay stay, long epoch);
  }

  private final Cluster.Owner owner;
  private final @Nullable Long ownEpoch;
  private final Call entrance;
  private final Member member;
  private final Observer observer;
  private final Links.Link link;
  private boolean admitted;
  private boolean answered;
  private @Nullable Call underWay;

  /** Without the token. Null while the owner has not let the session in. */
  private Event.@Nullable Joined joined;

  private boolean seatIsGone;
  private boolean againstComputer;
  private int turn;

  RelayedStay(
      Links links, Cluster.Owner owner, @Nullable Long ownEpoch, Call entrance, Observer observer) {
    this.owner = owner;
    this.ownEpoch = ownEpoch;
    this.entrance = entrance;
    this.member = entrance.from();
    this.observer = observer;
    this.link = links.open(owner.contact(), this);
  }

  @Override
  public Event.Joined joined(int seat) {
    return requireNonNull(joined);
  }

  @Override
  public boolean isComputerAboutToMove() {
    return againstComputer && turn == 2;
  }

  /** The owner makes its players wait for the spectators. */
  @Override
  public int spectatorsLag() {
    return 0;
  }

  @Override
  public boolean hasLongGame() {
    return false;
  }

  @Override
  public void submit(Call call) {
    underWay = call;
    link.send(call.request(), call.id());
    link.send(PING, null);
  }

  @Override
  public void disconnected(Member gone, boolean broke) {
    close();
  }

  @Override
  public void received(Notice notice) {
    Event event = notice.event();
    if (!admitted) {
      greet(event);
    } else if (event instanceof Event.Pong) {
      finishCall();
    } else if (event instanceof Event.Closing closing) {
      if (answered) {
        close();
        member.dismiss(closing.reason());
      }
    } else {
      answered = true;
      pass(notice);
    }
  }

  /** The entrance waits for the key to be taken: another server may have the address by now. */
  private void greet(Event event) {
    if (event instanceof Event.Welcome) {
      String client = member.limits().origin().address;
      link.send(new Request.Relay(owner.contact().key(), client, ownEpoch, member.player()), null);
    } else if (event instanceof Event.Pong) {
      admitted = true;
      submit(entrance);
    } else {
      if (event instanceof Refused refusal && refusal.code() == ErrorCode.NOT_ALLOWED) {
        observer.keyRefused(owner);
      }
      broke();
    }
  }

  private void pass(Notice notice) {
    if (Endings.BAD_TOKEN.equals(notice.event())) {
      // Counted here too, or the kind of refusal would tell a guesser that the code was right.
      entrance.reply(member.limits().missed(Endings.BAD_TOKEN));
      return;
    }
    follow(notice.event());
    member.send(notice);
    if ((joined == null || seatIsGone) && underWay == null) {
      close();
    } else if (againstComputer) {
      member.wake();
    }
  }

  private void follow(Event event) {
    switch (event) {
      case Event.Moved moved -> turn = moved.turn();
      case Event.Over _ -> {
        turn = Seats.NONE;
        seatIsGone |= joined != null && joined.tournament() != null;
      }
      case Event.State state -> {
        turn = state.turn();
        againstComputer = state.settings().opponent() == Settings.Against.COMPUTER;
      }
      case Event.Joined entry -> {
        joined =
            new Event.Joined(entry.room(), entry.seat(), null, entry.grace(), entry.tournament());
        member.entered(entry.seat());
      }
      case Event.Left left when joined != null && left.seat() == joined.seat() -> seatIsGone = true;
      default -> {}
    }
  }

  private void finishCall() {
    Call call = requireNonNull(underWay);
    underWay = null;
    if (joined == null || seatIsGone) {
      close();
    }
    call.done();
  }

  /** What became of a request under way is unknown, so the client has to come back and look. */
  @Override
  public void broke() {
    close();
    if (answered) {
      member.dismiss(Event.Closing.Reason.SHUTDOWN);
    } else {
      observer.tryAgain();
    }
  }

  private void close() {
    link.close();
    observer.closed(this, owner.epoch());
    member.exited();
  }
}
