package nmk.protocol.board;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nmk.protocol.board.Style.Ink;
import nmk.protocol.message.Card;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Effect;
import nmk.protocol.message.Printable;
import nmk.protocol.message.View;
import org.jspecify.annotations.Nullable;

/** Draws the grid of Three Trios. A card shows R or B amid its values. */
final class CardGrid {
  /** From the roomiest to the tightest. */
  enum Shape {
    RULED(7),
    OPEN(5),
    NARROW(3);

    private final int cardWidth;

    Shape(int cardWidth) {
      this.cardWidth = cardWidth;
    }
  }

  private final View.Trios view;
  private final Style style;
  private final Effect.@Nullable Placed last;
  private final @Nullable Cell lastCell;
  private final Shape shape;
  private final Labels labels;
  private final Map<Cell, Card> laid = new HashMap<>();

  CardGrid(View.Trios view, Style style, Effect.@Nullable Placed last, Shape shape) {
    this.view = view;
    this.style = style;
    this.last = last;
    this.lastCell = last == null ? null : new Cell(last.row(), last.col());
    this.shape = shape;
    this.labels =
        new Labels(style, shape == Shape.RULED, view.rows(), view.cols(), shape.cardWidth + 1);
    view.placed().forEach(each -> laid.put(new Cell(each.row(), each.col()), each.card()));
  }

  Drawing draw(Focus focus) {
    int rule = shape == Shape.RULED ? 1 : 0;
    int rowHeight = CardFace.HEIGHT + rule;
    int rowsThatFit = (style.height() - labels.height() + rule) / rowHeight;
    Span down = focus.rows(lastCell, rowsThatFit, view.rows());
    Span across =
        focus.cols(lastCell, (style.width() - labels.width()) / labels.pitch(), view.cols());
    List<String> lines = new ArrayList<>(labels.above(across));
    for (int row = down.from(); row < down.to(); row++) {
      if (shape == Shape.RULED && row > down.from()) {
        List<String> dashes = Collections.nCopies(across.size(), "-".repeat(shape.cardWidth));
        lines.add(labels.beside(style.paint(String.join("+", dashes), Ink.FAINT)));
      }
      lines.addAll(row(row, across, focus.aim()));
    }
    lines.addAll(labels.below(across));
    return new Drawing(
        lines,
        labels.width() + labels.pitch() * across.size(),
        new CellMap(labels.left(), labels.top(), labels.pitch(), rowHeight, down, across),
        List.of(),
        view.rows() * view.cols() - down.size() * across.size(),
        Shape.RULED.cardWidth - shape.cardWidth);
  }

  private List<String> row(int row, Span across, @Nullable Cell aim) {
    List<List<String>> cells = new ArrayList<>();
    for (int col = across.from(); col < across.to(); col++) {
      Cell cell = new Cell(row, col);
      cells.add(cell(cell, cell.equals(aim)));
    }
    return List.of(
        labels.beside(part(cells, 0)),
        labels.around(part(cells, 1), row),
        labels.beside(part(cells, 2)));
  }

  private String part(List<List<String>> cells, int line) {
    return String.join(
        style.paint("|", Ink.FAINT), cells.stream().map(cell -> cell.get(line)).toList());
  }

  private List<String> cell(Cell cell, boolean aimed) {
    char owner = Printable.of(view.board().get(cell.row())).charAt(cell.col());
    Card card = laid.get(cell);
    if (card != null) {
      return painted(face(card, owner, frame(cell, aimed)), aimed ? Ink.INVERSE : Ink.of(owner));
    }
    String edge = (owner == 'X' ? "#" : " ").repeat(shape.cardWidth);
    if (aimed) {
      return painted(List.of(edge, CardFace.centred("(+)", shape.cardWidth), edge), Ink.INVERSE);
    }
    if (owner == 'X') {
      return painted(List.of(edge, edge, edge), Ink.FAINT);
    }
    // Without rules, only a dot shows where one empty cell ends and the next begins.
    return List.of(edge, CardFace.centred(shape == Shape.RULED ? "" : ".", shape.cardWidth), edge);
  }

  private String frame(Cell cell, boolean aimed) {
    if (aimed) {
      return "()";
    }
    if (!style.isTerminal() || last == null) {
      return "  ";
    }
    return cell.equals(lastCell) ? "[]" : last.flipped().contains(cell) ? "**" : "  ";
  }

  private List<String> face(Card card, char owner, String frame) {
    if (shape != Shape.NARROW) {
      return CardFace.draw(card, "" + frame.charAt(0) + owner + frame.charAt(1), shape.cardWidth);
    }
    List<String> face = new ArrayList<>(CardFace.draw(card, "" + owner, shape.cardWidth));
    face.set(0, frame.charAt(0) + CardFace.value(card.north()) + frame.charAt(1));
    return face;
  }

  private List<String> painted(List<String> lines, Ink ink) {
    return lines.stream().map(line -> style.paint(line, ink)).toList();
  }
}
