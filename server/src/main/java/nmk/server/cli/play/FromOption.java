package nmk.server.cli.play;

import java.util.List;
import java.util.Optional;
import nmk.client.Failure;
import nmk.protocol.files.BadFileException;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Play;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Take;
import nmk.server.saved.CheckedGame;
import nmk.server.saved.Suffixed;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which saved game to play on from, and after how many of its moves. */
final class FromOption {
  /** The game to start, the seat that started it, and what has been played in it. */
  record Opening(Setup setup, int first, List<Play> moves, @Nullable List<Take> taken) {}

  @Option(
      names = "--from",
      paramLabel = "FILE[:PLY]",
      description = "Plays on from a saved game, or from its first PLY moves.")
  private @Nullable String from;

  Optional<Opening> opening(GameOptions game) throws BadFileException, Failure {
    if (from == null) {
      return Optional.empty();
    }
    Opening opening = opening(Suffixed.ply(from), game);
    Setup saved = opening.setup();
    Optional<String> rival = game.optionAgainst(saved);
    if (rival.isPresent()) {
      throw new Failure(
          Failure.WRONG_CALL,
          "--from takes the whole game from its file, which holds "
              + (saved instanceof Setup.Nmk nmk ? nmk.size() : "Three Trios")
              + ". Leave out "
              + rival.get()
              + ".");
    }
    return Optional.of(opening);
  }

  private static Opening opening(Suffixed file, GameOptions options)
      throws BadFileException, Failure {
    CheckedGame game = CheckedGame.read(file.path(), options.rules(), options.boardOfMoves());
    GameRecord record = game.record();
    int length = record.moves().size();
    int usual = record.result() == null ? length : Math.max(0, length - 1);
    int ply = file.plyUpTo(game.playedOut() ? length - 1 : length, usual, "go on");
    return new Opening(
        record.setup(),
        record.settings().first(),
        record.moves().stream().limit(ply).map(move -> move.effect().play()).toList(),
        record.takenUpTo(ply));
  }
}
