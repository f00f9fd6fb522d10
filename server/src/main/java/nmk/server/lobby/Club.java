package nmk.server.lobby;

import java.util.function.Consumer;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Request;
import nmk.server.room.Call;

/** What is above the lobby: registered players, and tournaments. */
public interface Club {
  /** What a club uses of its lobby. */
  record Grounds(Rooms rooms, RoomFinder finder) {}

  /** For a server that plays one person's games, and loads none of that code. */
  Club NONE =
      new Club() {
        @Override
        public void screen(Session session, Call call, Consumer<Call> lobby) {
          Request request = call.request();
          if (request instanceof Request.OfPlayers
              || request instanceof Request.OfATournament
              || request instanceof Request.Organize
              || (request instanceof Request.Create create && create.settings().isRated())) {
            call.refuse(ErrorCode.NOT_ALLOWED, "That needs a server that others can reach.");
          } else {
            lobby.accept(call);
          }
        }

        @Override
        public void tick() {}
      };

  /** Sees each call first. It answers it, or hands it on, perhaps with another name in it. */
  void screen(Session session, Call call, Consumer<Call> lobby);

  void tick();
}
