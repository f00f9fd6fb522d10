package nmk.server.cli.replay;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.OptionalInt;
import nmk.client.Failure;
import nmk.protocol.files.BadFileException;
import nmk.protocol.files.SavedGame;
import nmk.protocol.files.TextFile;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import nmk.server.cli.options.RulesOption;
import nmk.server.saved.CheckedGame;
import nmk.server.saved.Suffixed;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What a game's file may leave unsaid: its board and its rules. */
public final class GameFileOptions {
  @Option(
      names = "--board",
      paramLabel = "N-M-K",
      description = "The board, where no file names one (default: 15-15-5).")
  private @Nullable Size board;

  @Mixin private final RulesOption rules = new RulesOption();

  public RulesOption rules() {
    return rules;
  }

  public @Nullable Size board() {
    return board;
  }

  /** The path may end in {@code #NUMBER}. */
  public CheckedGame read(Path path) throws BadFileException, Failure {
    Suffixed game = Suffixed.game(path.toString());
    return parse(SavedGame.load(game.path()), game.number());
  }

  public CheckedGame parse(TextFile file, OptionalInt number) throws BadFileException, Failure {
    CheckedGame game =
        CheckedGame.parse(file, number, rules.rules(), requireNonNullElse(board, Size.GOMOKU));
    Size own = game.record().setup() instanceof Setup.Nmk nmk ? nmk.size() : null;
    if (board != null && !board.equals(own)) {
      throw file.error(
          "this game is " + (own == null ? "Three Trios" : own) + "; leave out --board");
    }
    return game;
  }
}
