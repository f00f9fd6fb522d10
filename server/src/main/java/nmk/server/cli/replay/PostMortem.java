package nmk.server.cli.replay;

import java.util.function.Function;
import nmk.protocol.board.Notation;
import nmk.protocol.message.Cell;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Player;
import nmk.protocol.message.Result;
import nmk.protocol.message.Seats;
import nmk.protocol.message.View;
import nmk.protocol.text.Replay.Remark;
import nmk.server.ai.coach.Blunder;
import nmk.server.ai.nmk.Analysis;
import nmk.server.game.nmk.Mark;
import nmk.server.game.nmk.Position;

/** Says which move lost a saved game, or why none is named. */
final class PostMortem {
  private PostMortem() {}

  static Remark of(CheckedGame game, Function<Position, Analysis> engine, Notation notation) {
    GameRecord record = game.record();
    Result result = record.result();
    int end = record.moves().size();
    if (!(game.start() instanceof View.Nmk start)) {
      return new Remark(end, "No move is marked: only K in a row has this analysis.");
    }
    if (result == null || result.winner() == Seats.NONE) {
      return new Remark(end, "No move is marked: nobody lost this game.");
    }
    Position position = Position.empty(start.size(), start.rules());
    record.moves().forEach(move -> position.play((Cell) move.effect().play()));
    Player loser = record.players().get(Seats.other(result.winner()) - 1);
    return Blunder.find(position, Mark.valueOf(loser.symbol()), engine)
        .map(blunder -> new Remark(blunder.ply(), sentence(blunder, loser, notation)))
        .orElse(new Remark(end, "No move is marked: the computer finds none that lost the game."));
  }

  private static String sentence(Blunder blunder, Player loser, Notation notation) {
    return "Move "
        + blunder.ply()
        + " lost the game: "
        + loser.name()
        + " played "
        + notation.spell(blunder.played())
        + ", and "
        + notation.spell(blunder.better())
        + " was better.";
  }
}
