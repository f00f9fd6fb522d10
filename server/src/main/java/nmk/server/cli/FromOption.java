package nmk.server.cli;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nmk.client.Failure;
import nmk.protocol.files.BadFileException;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Play;
import nmk.protocol.message.Setup;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

/** Which saved game to play on from, and after how many of its moves. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class FromOption {
  private static final Pattern WITH_PLY = Pattern.compile("(.+):(-?\\d{1,9})");

  /** Each would choose a part of the game, and the file has chosen all of it. */
  private static final List<String> RIVALS =
      List.of("--game", "--board", "--init", "--grid", "--cards", "--rules", "--no-shuffle");

  /** The game to start, the seat that started it, and the moves that have been made in it. */
  record Opening(Setup setup, int first, List<Play> moves) {}

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--from",
      paramLabel = "FILE[:PLY]",
      description = "Plays on from a saved game, or from its first PLY moves.")
  private @Nullable String from;

  Optional<Opening> opening(boolean exact) throws BadFileException, Failure {
    if (from == null) {
      return Optional.empty();
    }
    Matcher parts = WITH_PLY.matcher(from);
    // A name may end like a ply, as "game 12:30" does.
    Opening opening =
        parts.matches() && !new File(from).exists()
            ? opening(parts.group(1), OptionalInt.of(Integer.parseInt(parts.group(2))), exact)
            : opening(from, OptionalInt.empty(), exact);
    checkRivals(opening.setup());
    return Optional.of(opening);
  }

  private void checkRivals(Setup saved) throws Failure {
    ParseResult call = command.commandLine().getParseResult();
    Map<String, Object> known =
        saved instanceof Setup.Nmk nmk
            ? Map.of("--game", "nmk", "--board", requireNonNull(nmk.size()))
            : Map.of("--game", "trios");
    for (String rival : RIVALS) {
      if (call.hasMatchedOption(rival)
          && !Objects.equals(call.matchedOption(rival).getValue(), known.get(rival))) {
        throw new Failure(
            Failure.WRONG_CALL,
            "--from takes the whole game from its file, which holds "
                + known.getOrDefault("--board", "Three Trios")
                + ". Leave out "
                + rival
                + ".");
      }
    }
  }

  private static Opening opening(String file, OptionalInt asked, boolean exact)
      throws BadFileException {
    CheckedGame game = CheckedGame.read(path(file), exact);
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
        record.moves().stream().limit(ply).map(move -> move.effect().play()).toList());
  }

  private static Path path(String file) throws BadFileException {
    try {
      return Path.of(file);
    } catch (InvalidPathException e) {
      throw new BadFileException(file, "this cannot be a file's name (" + e.getReason() + ")");
    }
  }
}
