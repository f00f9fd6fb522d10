package nmk.server.journal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import nmk.protocol.message.CardPlay;
import nmk.protocol.message.Cell;
import org.junit.jupiter.api.Test;

class MovesTest {
  /** A day, and an hour for each of 5,000 moves. */
  private static final long LONGEST_CLOCK = 86_400_000L + 5000 * 3_600_000L;

  @Test
  void everySnapshotKeepsTheMovesThatThereWereWhenItWasTaken() {
    for (int seed = 0; seed < 40; seed++) {
      Random random = new Random(seed);
      Moves moves = new Moves();
      List<Entry.Moved> expected = new ArrayList<>();
      IdentityHashMap<List<Entry.Moved>, List<Entry.Moved>> taken = new IdentityHashMap<>();
      for (int step = 0; step < 200; step++) {
        if (random.nextInt(20) == 0) {
          int count = random.nextInt(expected.size() + 1);
          moves.keep(count);
          expected.subList(count, expected.size()).clear();
        } else {
          expected.add(move(expected.size() + 1, seed % 2 == 0, seed % 4 < 2, random));
          moves.add(expected.getLast());
        }
        taken.put(moves.snapshot(), List.copyOf(expected));
      }
      taken.forEach((snapshot, then) -> assertThat(snapshot).isEqualTo(then));
    }
  }

  private static Entry.Moved move(int ply, boolean timed, boolean card, Random random) {
    int row = random.nextInt(100);
    int col = random.nextInt(100);
    return new Entry.Moved(
        ply,
        card ? new CardPlay("card" + random.nextInt(), row, col) : new Cell(row, col),
        timed ? List.of(random.nextLong(LONGEST_CLOCK), random.nextLong(LONGEST_CLOCK)) : null);
  }
}
