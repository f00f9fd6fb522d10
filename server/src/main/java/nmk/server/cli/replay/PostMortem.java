package nmk.server.cli.replay;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import nmk.protocol.board.Notation;
import nmk.protocol.message.Event;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Player;
import nmk.protocol.message.Request;
import nmk.protocol.message.Result;
import nmk.protocol.message.Seats;
import nmk.protocol.text.Replay.Remark;
import nmk.server.cli.serve.Games;
import nmk.server.cli.serve.RoomDefaults;
import nmk.server.game.ForbiddenMoveException;
import nmk.server.study.Tutor;

/** Says which move of a review lost a saved game, or why none is named. */
final class PostMortem {
  private PostMortem() {}

  /** {@code nodes} are for each position. */
  static Remark of(GameRecord game, long nodes, Notation notation) throws ForbiddenMoveException {
    Result result = game.result();
    int end = game.moves().size();
    if (result == null || result.winner() == Seats.NONE) {
      return new Remark(end, "No move is marked: nobody lost this game.");
    }
    Player loser = game.players().get(Seats.other(result.winner()) - 1);
    List<Event.Reviewed> verdicts = new ArrayList<>();
    new Tutor(new Games(RoomDefaults.PLAIN))
        .review(Request.Review.of(game), nodes, verdicts::add, () -> false);
    return verdicts.stream()
        .filter(move -> game.moves().get(move.ply() - 1).seat() == loser.seat())
        .filter(move -> move.mark() != null && move.after().turnedAt(move.ply() - 1).chance() == 0)
        .max(Comparator.comparingInt(Event.Reviewed::ply))
        .map(move -> new Remark(move.ply(), sentence(move, loser, notation)))
        .orElse(new Remark(end, "No move is marked: the computer finds none that lost the game."));
  }

  private static String sentence(Event.Reviewed move, Player loser, Notation notation) {
    return "Move %s lost the game: %s played %s, and %s was better."
        .formatted(
            move.ply(),
            loser.name(),
            notation.spell(move.after().move()),
            notation.spell(move.best()));
  }
}
