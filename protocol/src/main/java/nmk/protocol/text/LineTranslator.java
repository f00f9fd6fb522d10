package nmk.protocol.text;

import java.util.Optional;
import nmk.protocol.message.Offer;
import nmk.protocol.message.Request;
import org.jspecify.annotations.Nullable;

/** Makes a request of a typed line, or answers the line itself if that needs no server. */
final class LineTranslator {
  private final Narrator narrator;
  private @Nullable String name;

  LineTranslator(Narrator narrator) {
    this.narrator = narrator;
  }

  /** There is no picture outside a room. */
  Optional<Request> translate(Typed typed, @Nullable Picture picture) {
    try {
      if (picture != null && picture.playsCard(typed.line())) {
        return move(typed.line(), picture);
      } else if (typed.quits()) {
        return Optional.of(new Request.Leave());
      } else if (typed.is("help", "?")) {
        (picture == null ? Commands.LOBBY_HELP : Commands.ROOM_HELP).forEach(narrator::say);
      } else if (!typed.is("")) {
        return Commands.parse(typed, name)
            .or(() -> picture == null ? inLobby(typed) : inRoom(typed, picture));
      }
    } catch (IllegalArgumentException e) {
      narrator.say("That does not work: " + e.getMessage() + ".");
    }
    return Optional.empty();
  }

  private Optional<Request> inLobby(Typed typed) {
    if (typed.word().equals("name")) {
      name = new Request.Join(null, typed.rest()).name();
      narrator.say("You are " + name + ".");
    } else {
      narrator.say("That is not a command here. Type play to start a game, or help.");
    }
    return Optional.empty();
  }

  private Optional<Request> inRoom(Typed typed, Picture picture) {
    if (typed.word().equals("board")) {
      narrator.board(picture, Notation.parse(typed.rest()).orElse(null));
      return Optional.empty();
    }
    if (typed.is("save")) {
      throw new IllegalArgumentException("type save FILE, such as save game.json");
    }
    if (typed.word().equals("save")) {
      return Optional.of(new Request.GetRecord(null, null));
    }
    if (typed.is("leave")) {
      return Optional.of(new Request.Leave());
    }
    if (picture.mayPlayAgain()) {
      return typed.answer().map(yes -> yes ? new Request.Again() : new Request.Leave());
    }
    return picture
        .offerToMe()
        .flatMap(offer -> typed.answer().map(yes -> yes ? accepting(offer) : new Request.Decline()))
        .or(() -> move(typed.line(), picture));
  }

  private static Request accepting(Offer offer) {
    return switch (offer) {
      case AGAIN -> new Request.Again();
      case UNDO -> new Request.Undo();
      case DRAW -> new Request.Draw();
    };
  }

  private Optional<Request> move(String line, Picture picture) {
    Optional<Request> move =
        picture.parseMove(line).map(play -> new Request.Move(play, picture.state().ply() + 1));
    if (move.isEmpty()) {
      narrator.say(picture.howToMove(line));
    }
    return move;
  }
}
