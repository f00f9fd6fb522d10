package nmk.server.cli.engine;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nmk.protocol.files.BadFileException;
import nmk.protocol.files.SavedGame;
import nmk.protocol.files.Transcript;
import nmk.protocol.message.Cell;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Result;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Setup;
import nmk.server.ai.arena.Outcome;
import nmk.server.ai.arena.Played;
import nmk.server.ai.arena.Side;
import nmk.server.saved.CheckedGame;

/**
 * The files of a match's games: {@code game.sgf} stands for {@code game-01.sgf} and so on.
 *
 * @param names of A, who has seat 1, and of B
 * @param games how many there may be
 */
record MatchFiles(Path pattern, Setup.Nmk setup, List<String> names, int games) {
  /** Refuses now what would otherwise fail, or mix two matches, after games have been played. */
  void check() throws BadFileException {
    if (Files.isDirectory(pattern)) {
      throw new BadFileException(
          pattern.toString(), "this is a directory; name a file in it, such as game.sgf");
    }
    GameRecord sample = new Transcript(setup, 1, names, List.of(new Cell(0, 0)), null).toRecord();
    SavedGame.format(pattern.toString(), sample);
    Path folder = pattern.toAbsolutePath().resolveSibling("");
    if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
      throw new BadFileException(
          pattern.toString(), "there is no such directory, or it cannot be written to");
    }
    for (int number = 1; number <= games; number++) {
      if (Files.exists(path(number))) {
        throw new BadFileException(
            path(number).toString(), "this exists already; choose another name for --save");
      }
    }
  }

  void save(Played game) throws BadFileException {
    // A string of moves could not hold it, and the report tells of the fault.
    if (game.moves().isEmpty()) {
      return;
    }
    Result result = Result.of(winner(game.outcome()), Result.Reason.AWARDED);
    GameRecord told =
        new Transcript(setup, seat(game.playsX()), names, game.moves(), result).toRecord();
    Path path = path(game.number());
    // The rules add how it was won.
    SavedGame.write(path, CheckedGame.of(path.toString(), told).record());
  }

  private Path path(int number) {
    String name = String.valueOf(pattern.getFileName());
    int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
    String digits = String.valueOf(number);
    String zeros = "0".repeat(String.valueOf(games).length() - digits.length());
    return pattern.resolveSibling(
        name.substring(0, dot) + "-" + zeros + digits + name.substring(dot));
  }

  private static int winner(Outcome outcome) {
    return switch (outcome) {
      case Outcome.Won won -> seat(won.winner());
      case Outcome.Forfeited lost -> Seats.other(seat(lost.culprit()));
      case Outcome.Drawn _ -> Seats.NONE;
    };
  }

  private static int seat(Side side) {
    return side == Side.A ? 1 : 2;
  }
}
