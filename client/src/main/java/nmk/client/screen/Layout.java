package nmk.client.screen;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import nmk.protocol.board.Drawing;
import nmk.protocol.board.Focus;
import nmk.protocol.board.Style;
import nmk.protocol.text.Scene;

/**
 * How a window is shared between the board and the messages.
 *
 * @param beside whether the players and the messages are beside the board, not above and below it
 * @param board the room that the board has
 */
record Layout(boolean beside, Style board) {
  /** The columns between the board and what is beside it. */
  static final int GAP = 2;

  /** The players, the last move and the prompt. */
  static final int OTHER_LINES = 3;

  private record Trial(Layout layout, Drawing drawing) {}

  /** The whole board comes first, then room for messages, and then a roomy board. */
  static Layout choose(Scene scene, Style window) {
    List<Trial> comfortable =
        tried(
                scene,
                below(window, 8),
                beside(window, 30),
                below(window, Math.max(3, window.height() / 8)))
            .toList();
    Trial best =
        comfortable.stream()
            .min(
                Comparator.comparingInt((Trial trial) -> trial.drawing().hidden())
                    .thenComparingInt(trial -> trial.drawing().squeeze()))
            .orElseThrow();
    if (best.drawing().hidden() == 0) {
      return best.layout();
    }
    return tried(scene, beside(window, 22), below(window, 2), below(window, 1))
        .filter(trial -> trial.drawing().hidden() == 0)
        .findFirst()
        .orElse(best)
        .layout();
  }

  private static Stream<Trial> tried(Scene scene, Layout... layouts) {
    return Stream.of(layouts)
        .map(layout -> new Trial(layout, scene.draw(layout.board, Focus.LAST_MOVE)));
  }

  private static Layout below(Style window, int messageLines) {
    return new Layout(
        false, window.within(window.width(), window.height() - OTHER_LINES - messageLines));
  }

  private static Layout beside(Style window, int messageColumns) {
    return new Layout(
        true, window.within(window.width() - GAP - messageColumns, window.height() - 1));
  }
}
