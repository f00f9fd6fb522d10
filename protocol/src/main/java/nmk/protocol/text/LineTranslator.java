package nmk.protocol.text;

import java.util.List;
import java.util.Optional;
import nmk.protocol.board.Notation;
import nmk.protocol.message.Offer;
import nmk.protocol.message.Request;
import nmk.protocol.message.RoomCodes;
import nmk.protocol.message.Status;
import org.jspecify.annotations.Nullable;

/** Makes a request of a typed line, or answers the line itself if that needs no server. */
final class LineTranslator {
  private static final String NO_QUESTION =
      "There is no question to answer now, so nothing has changed.";

  private final Narrator narrator;
  private final Questions questions;
  private @Nullable String name;

  LineTranslator(Narrator narrator, Questions questions) {
    this.questions = questions;
    this.narrator = narrator;
  }

  /** There is no picture outside a room. The line was begun after {@code seen} questions. */
  Optional<Request> translate(Typed typed, long seen, @Nullable Picture picture) {
    try {
      if (picture != null && picture.playsCard(typed.line())) {
        return move(typed.line(), picture);
      } else if (typed.quits()) {
        return Optional.of(new Request.Leave());
      } else if (typed.is("help", "?")) {
        narrator.sayAtLength(
            picture == null ? Commands.LOBBY_HELP : Commands.roomHelp(narrator.style()));
      } else if (Mutes.isAbout(typed)) {
        narrator.say(narrator.mutes.hear(typed));
      } else if (picture != null && namesATournament(typed)) {
        narrator.say("Leave this room first.");
      } else if (picture != null && typed.isAnswer()) {
        return answer(typed, seen, picture);
      } else if (picture != null
          && picture.state().status() != Status.OVER
          && List.of("review", "puzzle").contains(typed.word())) {
        narrator.say("That has to wait until this game is over.");
      } else if (!typed.is("")) {
        return Commands.parse(typed, name)
            .or(() -> picture == null ? inLobby(typed) : inRoom(typed, picture));
      }
    } catch (IllegalArgumentException e) {
      narrator.say("That does not work: " + e.getMessage() + ".");
    }
    return Optional.empty();
  }

  private static boolean namesATournament(Typed typed) {
    return List.of("join", "watch").contains(typed.word()) && RoomCodes.isTournament(typed.rest());
  }

  private Optional<Request> inLobby(Typed typed) {
    Optional<Request> ofPlayers = Commands.ofPlayers(typed);
    if (ofPlayers.isPresent()) {
      return ofPlayers;
    }
    if (typed.word().equals("name")) {
      name = new Request.Join(null, typed.rest()).name();
      narrator.say(
          name == null
              ? "You have no name, so you will be called after your seat."
              : "You are " + name + ".");
    } else if (typed.isAnswer()) {
      narrator.say(NO_QUESTION);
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
    if (typed.is("rules")) {
      narrator.tellRules(picture);
      return Optional.empty();
    }
    if (typed.is("save")) {
      throw new IllegalArgumentException("type save FILE, such as save game.json");
    }
    if (typed.word().equals("save")) {
      return Optional.of(new Request.GetRecord(null, Saving.of(typed).game()));
    }
    if (typed.is("leave")) {
      return Optional.of(new Request.Leave());
    }
    if (picture.hasOpenSides() && !picture.mayPlayAgain()) {
      Optional<Request> choice = Commands.take(typed).map(Request.Choose::new);
      if (choice.isPresent() || (picture.isMyTurn() && !picture.choices().isEmpty())) {
        return choice.or(() -> askAgainForAChoice(picture));
      }
    }
    return picture.mayPlayAgain() ? Optional.empty() : move(typed.line(), picture);
  }

  private Optional<Request> askAgainForAChoice(Picture picture) {
    picture.nextStep().ifPresent(narrator::say);
    narrator.say("Pick a side first.");
    return Optional.empty();
  }

  private Optional<Request> answer(Typed typed, long seen, Picture picture) {
    Offer offer = questions.open().orElse(null);
    if (offer == null) {
      narrator.say(NO_QUESTION);
      return Optional.empty();
    }
    if (!questions.isMeantBy(seen)) {
      narrator.say(
          "That answer is not taken, because you may have typed it before you saw this question.");
      questions.askAgain();
      narrator.repeatOffer(picture);
      return Optional.empty();
    }
    if (typed.isYes()) {
      // Whoever is first to want a rematch has no offer to accept, and makes one.
      return Optional.of(
          picture.offerToMe().isPresent() ? new Request.Accept(offer) : new Request.Again());
    }
    boolean leaves = offer == Offer.AGAIN && !typed.is("decline");
    return Optional.of(leaves ? new Request.Leave() : new Request.Decline(offer));
  }

  private Optional<Request> move(String line, Picture picture) {
    Optional<Request> move =
        picture.parseMove(line).map(play -> new Request.Move(play, picture.state().ply() + 1));
    if (move.isEmpty()) {
      narrator.say(picture.howToMove(line));
    } else {
      narrator.answerIn(picture.notationOf(line));
    }
    return move;
  }
}
