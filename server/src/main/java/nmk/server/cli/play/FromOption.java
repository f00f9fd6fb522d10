package nmk.server.cli.play;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nmk.client.Failure;
import nmk.protocol.files.BadFileException;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Play;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Take;
import nmk.server.cli.replay.CheckedGame;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which saved game to play on from, and after how many of its moves. */
final class FromOption {
  private static final Pattern WITH_PLY = Pattern.compile("(.+):(-?\\d{1,9})");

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
    Rules rules = game.rules();
    Matcher parts = WITH_PLY.matcher(from);
    // A name may end like a ply, as "game 12:30" does.
    Opening opening =
        parts.matches() && !new File(from).exists()
            ? opening(parts.group(1), OptionalInt.of(Integer.parseInt(parts.group(2))), rules)
            : opening(from, OptionalInt.empty(), rules);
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

  private static Opening opening(String file, OptionalInt asked, Rules rules)
      throws BadFileException {
    CheckedGame game = CheckedGame.read(path(file), rules);
    GameRecord record = game.record();
    int length = record.moves().size();
    int ply = asked.orElse(record.result() == null ? length : Math.max(0, length - 1));
    int most = game.playedOut() ? length - 1 : length;
    if (ply < 0 || ply > most) {
      throw new BadFileException(
          file, "this game can go on after 0 to " + most + " moves, not after " + ply);
    }
    return new Opening(
        record.setup(),
        record.settings().first(),
        record.moves().stream().limit(ply).map(move -> move.effect().play()).toList(),
        record.takenUpTo(ply));
  }

  private static Path path(String file) throws BadFileException {
    try {
      return Path.of(file);
    } catch (InvalidPathException e) {
      throw new BadFileException(file, "this cannot be a file's name (" + e.getReason() + ")");
    }
  }
}
