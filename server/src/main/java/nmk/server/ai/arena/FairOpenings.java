package nmk.server.ai.arena;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Size;
import nmk.server.ai.Effort;
import nmk.server.ai.nmk.NmkOpponent;
import nmk.server.game.nmk.Position;

/**
 * Openings for any board. On most empty boards the first player wins, and a pair of games ends 1-1
 * whoever plays it. So marks are scattered at random, and kept if the side to move is behind by as
 * much as its turn is worth, and a search finds no forced win.
 */
public final class FairOpenings {
  private static final int FEWEST_MARKS = 3;
  private static final int MOST_MARKS = 6;
  private static final double TOLERANCE_IN_MOVES = 0.1;
  private static final int SEARCH_MILLIS = 20;
  private static final int TRIES_FOR_ONE = 1000;

  private final Position empty;
  private final SplittableRandom random;
  private final NmkOpponent engine = new NmkOpponent(1);
  private final Set<List<String>> tried = new HashSet<>();

  private FairOpenings(Position empty, long seed) {
    this.empty = empty;
    this.random = new SplittableRandom(seed);
  }

  /** Different openings, for as long as more are found. A small board has few, or none. */
  public static Stream<List<Cell>> generate(Position empty, long seed) {
    return Stream.generate(new FairOpenings(empty, seed)::next)
        .takeWhile(Optional::isPresent)
        .map(Optional::orElseThrow);
  }

  private Optional<List<Cell>> next() {
    return Stream.generate(this::scatter)
        .limit(TRIES_FOR_ONE)
        .filter(this::isNewAndFair)
        .findFirst();
  }

  /** Marks that are near enough to each other to share lines. */
  private List<Cell> scatter() {
    Size size = empty.size();
    int height = Math.min(size.rows(), size.k() + 2);
    int width = Math.min(size.cols(), size.k() + 2);
    int top = random.nextInt(size.rows() - height + 1);
    int left = random.nextInt(size.cols() - width + 1);
    int marks = Math.min(random.nextInt(FEWEST_MARKS, MOST_MARKS + 1), height * width / 4);
    return Stream.generate(
            () -> new Cell(top + random.nextInt(height), left + random.nextInt(width)))
        .distinct()
        .limit(marks)
        .toList();
  }

  private boolean isNewAndFair(List<Cell> opening) {
    Position position = empty.copy();
    opening.forEach(position::play);
    Effort effort = new Effort(Settings.MAX_LEVEL, SEARCH_MILLIS, 0L);
    return position.status() == Position.Status.OPEN
        && Math.abs(Balance.of(position)) <= TOLERANCE_IN_MOVES
        && tried.add(position.rows())
        && engine.analyse(position, effort).endsIn() == 0;
  }
}
