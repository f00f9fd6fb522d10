package nmk.server.lobby;

import java.util.HashMap;
import java.util.Map;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Request;
import nmk.protocol.message.Summary;
import nmk.protocol.message.Transcript;
import nmk.server.room.Call;
import nmk.server.room.Services;

/** Lets each connection have one study, whose events come between the answers to its requests. */
final class Studies {
  private static final Refused RUNNING =
      new Refused(
          ErrorCode.NOT_ALLOWED,
          "The computer does not help with a rated game, or one between two people. Ask when it is over.");

  private static final Refused FULL =
      new Refused(ErrorCode.SERVER_FULL, "Too many are studying just now. Try again in a moment.");

  private final Coach coach;
  private final Rooms rooms;
  private final Services services;
  private final Map<String, Integer> countByAddress = new HashMap<>();
  private int count;

  Studies(Coach coach, Rooms rooms) {
    this.coach = coach;
    this.rooms = rooms;
    this.services = rooms.context().services();
  }

  void begin(Session session, Call call, Request.Study request) {
    session.endStudy();
    String address = session.limits().origin().address;
    if (isOfARunningGame(request)
        || session.roomCode().map(rooms::find).filter(RunningGames::isUnaided).isPresent()) {
      call.answer(RUNNING);
    } else if (count + countByAddress.getOrDefault(address, 0) >= coach.capacity()) {
      // So one address gets half of the places at most, and leaves some to each that follows.
      call.answer(FULL);
    } else {
      Study study = new Study(session, call, address);
      session.beginStudy(study::end);
      study.stop = coach.begin(request, e -> services.thread().execute(() -> study.tell(e)));
      call.done();
    }
  }

  private boolean isOfARunningGame(Request.Study request) {
    Transcript game =
        switch (request) {
          case Request.Analyze analyze -> analyze.game();
          case Request.Review review -> review.game();
          case Request.Try attempt -> attempt.game();
          case Request.Puzzle _, Request.Load _ -> null;
        };
    if (game == null) {
      return false;
    }
    Summary summary = Summary.of(services.rulebook().complete(game.setup()));
    return rooms.all().anyMatch(room -> RunningGames.isOf(room, summary, game.moves()));
  }

  private final class Study {
    private final Session session;
    private final Call call;
    private final String address;
    private Runnable stop = () -> {};
    private boolean ended;

    Study(Session session, Call call, String address) {
      this.session = session;
      this.call = call;
      this.address = address;
      count++;
      countByAddress.merge(address, 1, Integer::sum);
    }

    void tell(Event event) {
      if (!ended) {
        call.reply(event);
        if (event instanceof Event.Done || event instanceof Refused) {
          session.endStudy();
        }
      }
    }

    void end() {
      ended = true;
      stop.run();
      count--;
      countByAddress.computeIfPresent(address, (_, own) -> own == 1 ? null : own - 1);
    }
  }
}
