package nmk.server.club;

import java.util.concurrent.Executor;
import nmk.protocol.message.Event;
import nmk.protocol.message.Request;
import nmk.protocol.message.Table;
import nmk.server.lobby.Session;
import nmk.server.tournament.Encounter;
import nmk.server.tournament.Entrant;
import nmk.server.tournament.Tournament;
import org.jspecify.annotations.Nullable;

/** Takes one entrant's connection to its seat in each round, by the requests that it could send. */
final class Usher implements Session.Escort {
  final Session session;
  final Entrant entrant;
  final String token;
  private final Tournament tournament;
  private final RoundRooms rooms;
  private final Executor thread;
  private final Runnable leftARoom;

  /** The game whose seat was last asked for. */
  private @Nullable Encounter tried;

  /** If the room has refused to let it go, it asks again only when the director says so. */
  private boolean askedToGo;

  private boolean due;
  private boolean closed;

  /** {@code leftARoom} runs when the entrant's game may have ended. */
  Usher(
      Session session,
      Tournament tournament,
      Entrant entrant,
      String token,
      RoundRooms rooms,
      Executor thread,
      Runnable leftARoom) {
    this.session = session;
    this.tournament = tournament;
    this.entrant = entrant;
    this.token = token;
    this.rooms = rooms;
    this.thread = thread;
    this.leftARoom = leftARoom;
  }

  /** It is called after each of the entrant's moves too, so it is quick while they are seated. */
  @Override
  public void mayAct() {
    if (!due && !(isPlaying() && !isOut())) {
      due = true;
      thread.execute(() -> {
        due = false;
        if (!closed && session.isReady()) {
          act();
        }
      });
    }
  }

  private void act() {
    Encounter game = entrant.game().orElse(null);
    if (isPlaying()) {
      if (isOut() && !askedToGo) {
        askedToGo = true;
        session.submit(new Request.Resign(), null);
      }
    } else if (tried != null) {
      rooms.doubt(tried);
      tried = null;
      leftARoom.run();
    } else if (game != null && rooms.exists(game)) {
      if (!session.isInARoom()) {
        tried = game;
        session.submit(new Request.Resume(game.room(), token), null);
      } else if (!askedToGo) {
        askedToGo = true;
        session.submit(new Request.Leave(), null);
      }
    }
  }

  @Override
  public Event.Joined complete(Event.Joined seat) {
    return entrant
        .game()
        .filter(game -> game.room().equals(seat.room()))
        .map(game -> seat.inRound(game.round, tournament.rounds()))
        .orElse(seat);
  }

  void tryAgain() {
    askedToGo = false;
    mayAct();
  }

  /** Whether it has a seat in a game of a tournament. */
  boolean isPlaying() {
    return session.isPlayer()
        && session.stay().map(room -> room.joined(session.seat()).tournament()).isPresent();
  }

  private boolean isOut() {
    return entrant.absence() == Table.Absence.REMOVED
        || entrant.absence() == Table.Absence.WITHDRAWN;
  }

  /** Whether this is the request for the seat that the entrant has now. */
  boolean asksForItsSeat(Request.Resume resume) {
    return tried != null && resume.equals(new Request.Resume(tried.room(), token));
  }

  @Override
  public void closed() {
    closed = true;
  }

  boolean isClosed() {
    return closed;
  }
}
