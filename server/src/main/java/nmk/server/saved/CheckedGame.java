package nmk.server.saved;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import nmk.protocol.board.Notation;
import nmk.protocol.files.BadFileException;
import nmk.protocol.files.SavedGame;
import nmk.protocol.files.TextFile;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Effect;
import nmk.protocol.message.Event.Moved;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Play;
import nmk.protocol.message.Player;
import nmk.protocol.message.Result;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import nmk.protocol.message.Take;
import nmk.protocol.message.View;
import nmk.server.game.ForbiddenMoveException;
import nmk.server.game.Game;
import nmk.server.game.Playback;
import nmk.server.game.nmk.NmkGame;
import nmk.server.game.trios.TriosGame;
import org.jspecify.annotations.Nullable;

/**
 * A saved game that the rules have played through.
 *
 * @param start the position before the first move
 * @param record the game as the rules tell it, with the result that they found
 * @param playedOut whether the last move ended the game, so that no other can follow it
 */
public record CheckedGame(View start, GameRecord record, boolean playedOut) {
  public static CheckedGame read(Path path) throws BadFileException {
    return read(path, Rules.FREE);
  }

  /** {@code rules} are for a file that names none, as a {@code .psq} may. */
  public static CheckedGame read(Path path, Rules rules) throws BadFileException {
    return read(path, rules, Size.GOMOKU);
  }

  /** {@code board} is for a string of moves. The path may end in {@code #NUMBER}. */
  public static CheckedGame read(Path path, Rules rules, Size board) throws BadFileException {
    Suffixed game = Suffixed.game(path.toString());
    return parse(SavedGame.load(game.path()), game.number(), rules, board);
  }

  public static CheckedGame parse(TextFile file, OptionalInt number, Rules rules, Size board)
      throws BadFileException {
    GameRecord saved = SavedGame.parse(file, board, number);
    String name = file.name() + (number.isPresent() ? "#" + number.getAsInt() : "");
    return of(name, rules.equals(Rules.FREE) ? saved : under(rules, name, saved));
  }

  /** The game after so many of its {@link GameRecord#legalMoves}. */
  public Game after(int ply) {
    Game game = empty(record);
    try {
      for (Moved move : record.moves().subList(0, ply)) {
        Playback.play(game, move.effect().play(), /* clocks= */ null);
        Playback.choose(game, requireNonNullElse(record.taken(), List.of()));
      }
    } catch (ForbiddenMoveException e) {
      throw new IllegalStateException(e);
    }
    return game;
  }

  private static GameRecord under(Rules rules, String file, GameRecord saved)
      throws BadFileException {
    if (!(saved.setup() instanceof Setup.Nmk nmk)) {
      throw new BadFileException(
          file, "the rule" + rules.suffix() + " is for K in a row, and this is another game");
    }
    if (isPartOf(rules, nmk.rules())) {
      return saved;
    }
    if (rules.hasSwap2() || !nmk.rules().equals(Rules.FREE)) {
      String own = nmk.rules().equals(Rules.FREE) ? " not swap2" : nmk.rules().suffix();
      throw new BadFileException(
          file,
          "this game's rule is" + own + "; leave out " + (rules.exact() ? "--exact" : "--rules"));
    }
    Setup setup;
    try {
      setup = new Setup.Nmk(nmk.size(), rules);
    } catch (IllegalArgumentException e) {
      throw new BadFileException(file, String.valueOf(e.getMessage()));
    }
    return new GameRecord(
        saved.room(),
        saved.number(),
        setup,
        saved.settings(),
        saved.players(),
        saved.opening(),
        saved.moves(),
        saved.taken(),
        saved.result());
  }

  private static boolean isPartOf(Rules part, Rules whole) {
    Rules ofLines = part.withoutSwap2();
    return (whole.hasSwap2() || !part.hasSwap2())
        && (ofLines.isFree() || ofLines.equals(whole.withoutSwap2()));
  }

  public static CheckedGame of(String file, GameRecord saved) throws BadFileException {
    Game game = start(file, saved);
    View start = game.view();
    List<Moved> moves = new ArrayList<>();
    Result told = saved.result();
    List<Take> taken = requireNonNullElse(saved.taken(), List.of());
    Result foul = null;
    for (Moved move : saved.moves()) {
      Result end = game.result();
      // Other programs fill the board after a point at which these rules call the draw.
      if (end != null && end.reason() == Result.Reason.DEAD && !isExplained(told)) {
        break;
      }
      if (moves.size() == saved.moves().size() - 1 && isFoul(game, move)) {
        foul = Result.of(Seats.other(game.turn()), Result.Reason.FOUL);
        moves.add(new Moved(game.ply() + 1, game.turn(), move.effect(), Seats.NONE, null));
      } else {
        moves.add(play(file, game, move, taken).forbidding(game.forbidden()));
      }
    }
    Result found = foul == null ? game.result() : foul;
    GameRecord record =
        new GameRecord(
            saved.room(),
            saved.number(),
            saved.setup(),
            saved.settings(),
            Stream.of(1, 2).map(seat -> player(seat, saved, game)).toList(),
            saved.opening(),
            moves,
            game.taken().isEmpty() ? null : game.taken(),
            result(file, found, told));
    return new CheckedGame(start, record, found != null);
  }

  /** A room refuses a foul. Other programs let it be played, and it loses. */
  private static boolean isFoul(Game game, Moved move) {
    List<Cell> forbidden = game.forbidden();
    return forbidden != null
        && move.effect() instanceof Effect.Marked mark
        && mark.symbol().equals(game.symbol(game.turn()))
        && forbidden.contains(mark.play());
  }

  /** Whether a file says how its game ended, and not only who won. */
  private static boolean isExplained(@Nullable Result told) {
    return told != null && told.reason() != Result.Reason.AWARDED;
  }

  private static Game empty(GameRecord saved) {
    int first = saved.settings().first();
    return switch (saved.setup()) {
      case Setup.Trios cards -> new TriosGame(cards, first, 0);
      case Setup.Nmk nmk ->
          new NmkGame(requireNonNullElse(nmk.size(), Size.GOMOKU), nmk.rules(), first);
    };
  }

  private static Game start(String file, GameRecord saved) throws BadFileException {
    Game game = empty(saved);
    if (!game.setup().equals(saved.setup())) {
      throw new BadFileException(file, "the file does not say what the game was played on");
    }
    return game;
  }

  private static Moved play(String file, Game game, Moved told, List<Take> taken)
      throws BadFileException {
    int ply = game.ply() + 1;
    int seat = game.turn();
    Play play = told.effect().play();
    String place = file + " move " + ply + " (" + Notation.FROM_ZERO.spell(play) + ")";
    if (game.result() == null && told.ply() != ply) {
      throw new BadFileException(place, "its \"ply\" is " + told.ply() + "; is a move missing?");
    }
    if (game.result() == null && game.choices() == null && told.seat() != seat) {
      throw new BadFileException(place, "it is the turn of seat " + seat + ", not " + told.seat());
    }
    try {
      Moved moved = Playback.play(game, play, /* clocks= */ null);
      if (!moved.effect().equals(told.effect())) {
        throw new BadFileException(place, "the rules leave other symbols than the file says");
      }
      Playback.choose(game, taken);
      return moved;
    } catch (ForbiddenMoveException e) {
      throw new BadFileException(place, String.valueOf(e.getMessage()));
    }
  }

  private static Player player(int seat, GameRecord saved, Game game) {
    String name =
        saved.players().stream()
            .filter(player -> player.seat() == seat && !player.name().isBlank())
            .map(Player::name)
            .findFirst()
            .orElse(Seats.name(seat));
    return new Player(seat, name, game.symbol(seat), true);
  }

  private static @Nullable Result result(String file, @Nullable Result found, @Nullable Result told)
      throws BadFileException {
    if (told == null || (found != null && !isExplained(told))) {
      return found;
    }
    boolean fits =
        found == null
            ? needsNoMove(told)
            : found.winner() == told.winner()
                // Some programs write every win in SGF as a resignation.
                && (found.reason() == told.reason() || told.reason() == Result.Reason.RESIGN);
    if (!fits) {
      throw new BadFileException(file, "the moves do not lead to the result that the file gives");
    }
    return found == null ? Result.of(told.winner(), told.reason()) : found;
  }

  /** Whether the players or the clock can end a game in this way, whatever the position. */
  private static boolean needsNoMove(Result result) {
    boolean won = result.winner() == 1 || result.winner() == 2;
    boolean drawn = result.winner() == Seats.NONE;
    return switch (result.reason()) {
      case RESIGN -> won;
      case AGREED -> drawn;
      case TIME, ABANDONED, AWARDED -> won || drawn;
      default -> false;
    };
  }
}
