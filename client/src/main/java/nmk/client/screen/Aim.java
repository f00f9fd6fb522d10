package nmk.client.screen;

import static java.util.Objects.requireNonNullElseGet;

import java.util.List;
import java.util.Optional;
import nmk.protocol.board.CellMap;
import nmk.protocol.board.Focus;
import nmk.protocol.message.CardPlay;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Event;
import nmk.protocol.message.Play;
import nmk.protocol.text.Scene;
import org.jspecify.annotations.Nullable;

/** What the player points at with the arrow keys or the mouse: a cell, and before that a card. */
final class Aim {
  private @Nullable Cell cell;
  private @Nullable String card;
  private boolean cardChosen;

  /** Whether the view follows the cell, and not the last move. */
  private boolean leading;

  Focus focus(@Nullable CellMap before) {
    return new Focus(leading ? cell : null, cell, card, before);
  }

  /** A move has been made, and the view goes back to it. */
  void follow(Scene scene) {
    leading = false;
    if (card != null && !scene.hand().contains(card)) {
      clear();
    }
  }

  /** Enter must never play a cell that is out of sight. */
  void keepWithin(CellMap shown) {
    if (cell != null && !shown.shows(cell)) {
      cell = null;
    }
  }

  void clear() {
    cell = null;
    card = null;
    cardChosen = false;
  }

  void lookAt(Cell target, Scene scene) {
    List<String> board = scene.state().view().board();
    cell =
        new Cell(
            Math.clamp(target.row(), 0, board.size() - 1),
            Math.clamp(target.col(), 0, board.getFirst().length() - 1));
    leading = true;
  }

  /** The first step only shows the pointer. */
  void step(int down, int right, Scene scene) {
    List<String> hand = scene.hand();
    if (hand.isEmpty() || cardChosen) {
      lookAt(cell == null ? start(scene) : new Cell(cell.row() + down, cell.col() + right), scene);
    } else {
      int place = card == null ? 0 : hand.indexOf(card) + down + right;
      card = hand.get(Math.floorMod(place, hand.size()));
    }
  }

  private static Cell start(Scene scene) {
    Event.Moved last = scene.state().last();
    List<String> board = scene.state().view().board();
    return last == null
        ? new Cell(board.size() / 2, board.getFirst().length() / 2)
        : new Cell(last.effect().play().row(), last.effect().play().col());
  }

  void choose(String name) {
    card = name;
    cardChosen = true;
  }

  /** Points at a cell that is in view, and so leaves the view where it is. */
  void pointAt(Cell target) {
    cell = target;
    leading = false;
  }

  /** Goes on from the card to the cell. Returns false if there is no card to take. */
  boolean takeCard(Scene scene) {
    if (card == null || (cardChosen && cell != null)) {
      return false;
    }
    cardChosen = true;
    lookAt(requireNonNullElseGet(cell, () -> start(scene)), scene);
    return true;
  }

  /** Goes back from the cell to the card, and from there to nothing. */
  void back() {
    card = cardChosen ? card : null;
    cardChosen = false;
    cell = null;
  }

  boolean isIdle() {
    return cell == null && card == null;
  }

  /** The move that is pointed at, once all its parts are, and if its cell is free. */
  Optional<Play> play(Scene scene) {
    if (cell == null || isBlocked(scene)) {
      return Optional.empty();
    }
    if (scene.hand().isEmpty()) {
      return Optional.of(cell);
    }
    return card == null || !cardChosen
        ? Optional.empty()
        : Optional.of(new CardPlay(card, cell.row(), cell.col()));
  }

  private boolean isBlocked(Scene scene) {
    return cell != null && scene.state().view().board().get(cell.row()).charAt(cell.col()) != '.';
  }

  /** What the player can do next. */
  Optional<String> advice(Scene scene) {
    Optional<String> move = play(scene).map(play -> "Enter plays " + scene.notation().spell(play));
    if (card == null) {
      return cell == null || scene.hand().isEmpty() ? move : Optional.of("Choose a card first");
    }
    return Optional.of(
        cardChosen
            ? move.orElse("Choose a free cell") + ". Backspace: another card"
            : "Enter takes " + card);
  }
}
