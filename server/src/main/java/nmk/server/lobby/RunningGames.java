package nmk.server.lobby;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import nmk.protocol.message.Play;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Status;
import nmk.protocol.message.Summary;
import nmk.server.room.Room;
import nmk.server.room.rules.RoomState;

/**
 * Tells whether a study would help in a game that is played without help. It is a deterrent:
 * anybody can run the engine on a machine of their own.
 */
final class RunningGames {
  /** Games that begin alike for fewer moves than this may well be different games. */
  private static final int MOVES_TO_KNOW_A_GAME = 4;

  /** A position that is further on than this is taken for another game with the same opening. */
  private static final int MOVES_AHEAD = 6;

  private static final int SYMMETRIES = 8;

  private RunningGames() {}

  /** Whether it is under way, and is between two people or rated. */
  static boolean isUnaided(Room room) {
    RoomState state = room.state();
    return state.status() == Status.PLAYING
        && (state.isAgainst(Settings.Against.HUMAN) || state.sitting().isSerious());
  }

  /** In any order of each side's moves, turned or mirrored, and also one move earlier. */
  static boolean isOf(Room room, Summary game, List<Play> moves) {
    int ply = room.state().ply();
    int shared = Math.min(ply, moves.size());
    if (shared < Math.max(MOVES_TO_KNOW_A_GAME, ply - 1)
        || moves.size() > ply + MOVES_AHEAD
        || !isUnaided(room)
        || !sides(Summary.of(room.sitting().setup())).equals(sides(game))) {
      return false;
    }
    List<Play> played =
        IntStream.rangeClosed(1, shared).mapToObj(room.state().game()::move).toList();
    Set<Stone> stones = stones(played, sides(game), 0);
    int symmetries = game instanceof Summary.Nmk ? SYMMETRIES : 1;
    return IntStream.range(0, symmetries)
        .anyMatch(way -> stones(moves.subList(0, shared), sides(game), way).equals(stones));
  }

  private record Stone(int row, int col, int side) {}

  private record Sides(int rows, int cols) {}

  private static Sides sides(Summary game) {
    return switch (game) {
      case Summary.Nmk nmk -> new Sides(nmk.size().rows(), nmk.size().cols());
      case Summary.Trios trios -> new Sides(trios.rows(), trios.cols());
    };
  }

  /** Each of the three bits of {@code way} is one mirror. */
  private static Set<Stone> stones(List<Play> moves, Sides board, int way) {
    Set<Stone> stones = new HashSet<>();
    for (int i = 0; i < moves.size(); i++) {
      int row = (way & 1) == 0 ? moves.get(i).row() : board.rows() - 1 - moves.get(i).row();
      int col = (way & 2) == 0 ? moves.get(i).col() : board.cols() - 1 - moves.get(i).col();
      stones.add((way & 4) == 0 ? new Stone(row, col, i % 2) : new Stone(col, row, i % 2));
    }
    return stones;
  }
}
