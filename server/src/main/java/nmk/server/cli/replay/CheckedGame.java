package nmk.server.cli.replay;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import nmk.protocol.board.Notation;
import nmk.protocol.files.BadFileException;
import nmk.protocol.files.SavedGame;
import nmk.protocol.message.Event.Moved;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Play;
import nmk.protocol.message.Player;
import nmk.protocol.message.Result;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Setup;
import nmk.protocol.message.View;
import nmk.server.cli.serve.Games;
import nmk.server.cli.serve.RoomDefaults;
import nmk.server.game.ForbiddenMoveException;
import nmk.server.game.Game;
import nmk.server.game.Playback;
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
    return read(path, false);
  }

  /** If {@code exact}, only exactly K win, whatever the file says: a {@code .psq} cannot say it. */
  public static CheckedGame read(Path path, boolean exact) throws BadFileException {
    GameRecord saved = SavedGame.read(path);
    return of(path.toString(), exact ? madeExact(path.toString(), saved) : saved);
  }

  private static GameRecord madeExact(String file, GameRecord saved) throws BadFileException {
    if (!(saved.setup() instanceof Setup.Nmk nmk)) {
      throw new BadFileException(file, "--exact is for K in a row, and this is another game");
    }
    return new GameRecord(
        saved.room(),
        saved.number(),
        new Setup.Nmk(nmk.size(), true),
        saved.settings(),
        saved.players(),
        saved.opening(),
        saved.moves(),
        saved.result());
  }

  static CheckedGame of(String file, GameRecord saved) throws BadFileException {
    Game game = start(file, saved);
    View start = game.view();
    List<Moved> moves = new ArrayList<>();
    for (Moved told : saved.moves()) {
      Result end = game.result();
      // Other programs fill the board after a point at which these rules call the draw.
      if (end != null && end.reason() == Result.Reason.DEAD && saved.result() == null) {
        break;
      }
      moves.add(play(file, game, told));
    }
    GameRecord record =
        new GameRecord(
            saved.room(),
            saved.number(),
            saved.setup(),
            saved.settings(),
            Stream.of(1, 2).map(seat -> player(seat, saved, game)).toList(),
            saved.opening(),
            moves,
            result(file, game.result(), saved.result()));
    return new CheckedGame(start, record, game.result() != null);
  }

  private static Game start(String file, GameRecord saved) throws BadFileException {
    Game game = new Games(RoomDefaults.PLAIN).start(saved.setup(), saved.settings().first(), 0);
    if (!game.setup().equals(saved.setup())) {
      throw new BadFileException(file, "the file does not say what the game was played on");
    }
    return game;
  }

  private static Moved play(String file, Game game, Moved told) throws BadFileException {
    int ply = game.ply() + 1;
    int seat = game.turn();
    Play play = told.effect().play();
    String place = file + " move " + ply + " (" + Notation.FROM_ZERO.spell(play) + ")";
    if (game.result() == null && told.ply() != ply) {
      throw new BadFileException(place, "its \"ply\" is " + told.ply() + "; is a move missing?");
    }
    if (game.result() == null && told.seat() != seat) {
      throw new BadFileException(place, "it is the turn of seat " + seat + ", not " + told.seat());
    }
    try {
      Moved moved = Playback.play(game, play, /* clocks= */ null);
      if (!moved.effect().equals(told.effect())) {
        throw new BadFileException(place, "the rules leave other symbols than the file says");
      }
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
    if (told == null) {
      return found;
    }
    boolean fits =
        found == null
            ? needsNoMove(told)
            : found.winner() == told.winner() && found.reason() == told.reason();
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
      case TIME, ABANDONED -> won || drawn;
      default -> false;
    };
  }
}
