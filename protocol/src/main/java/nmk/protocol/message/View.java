package nmk.protocol.message;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A position, as it is drawn. */
@Tagged("game")
public sealed interface View {
  /** A string for each row, with a character for each cell. */
  List<String> board();

  /** The view once a move has had this effect. */
  View after(Effect effect);

  /**
   * A board of K in a row.
   *
   * @param forbidden the points where X may not play, while X is to move under renju
   * @param choices what the seat whose turn it is may take, while swap2 waits for that
   * @param taken the choices that have been made, if any
   */
  record Nmk(
      @Flat Size size,
      @Flat Rules rules,
      List<String> board,
      @Nullable List<Cell> forbidden,
      @Nullable List<Take> choices,
      @Nullable List<Take> taken)
      implements View {
    public Nmk(Size size, Rules rules, List<String> board) {
      this(size, rules, board, null, null, null);
    }

    @Override
    public Nmk after(Effect effect) {
      Effect.Marked mark = (Effect.Marked) effect;
      List<String> marked = painted(board, List.of(mark.play()), mark.symbol());
      return new Nmk(size, rules, marked, null, null, taken);
    }

    /** With what that move says of the next turn. */
    public Nmk awaiting(Event.Moved moved) {
      return new Nmk(size, rules, board, moved.forbidden(), moved.choices(), taken);
    }

    /** Whether it has yet to be chosen who plays X. */
    public boolean hasOpenSides() {
      return rules.hasSwap2() && (taken == null || taken.stream().allMatch(Take.MORE::equals));
    }
  }

  /**
   * A table of Three Trios.
   *
   * @param board rows of {@code R}, {@code B}, {@code .} and {@code X}, a hole
   * @param placed in the order of play
   * @param hands by seat, each in the order of the deal
   * @param score by seat
   */
  record Trios(
      int rows,
      int cols,
      List<Variant> rules,
      List<String> board,
      List<Laid> placed,
      List<List<Card>> hands,
      List<Integer> score)
      implements View {
    public record Laid(int row, int col, Card card) {}

    @Override
    public View after(Effect effect) {
      Effect.Placed move = (Effect.Placed) effect;
      List<Laid> laid = new ArrayList<>(placed);
      List<List<Card>> kept = new ArrayList<>();
      for (List<Card> hand : hands) {
        hand.stream()
            .filter(card -> card.name().equals(move.card()))
            .forEach(card -> laid.add(new Laid(move.row(), move.col(), card)));
        kept.add(hand.stream().filter(card -> !card.name().equals(move.card())).toList());
      }
      List<Cell> won = new ArrayList<>(move.flipped());
      won.add(new Cell(move.row(), move.col()));
      return new Trios(
          rows, cols, rules, painted(board, won, move.symbol()), laid, kept, move.score());
    }
  }

  private static List<String> painted(List<String> board, List<Cell> cells, String symbol) {
    List<String> rows = new ArrayList<>(board);
    for (Cell cell : cells) {
      String row = rows.get(cell.row());
      rows.set(cell.row(), row.substring(0, cell.col()) + symbol + row.substring(cell.col() + 1));
    }
    return rows;
  }
}
