package nmk.protocol.text;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import nmk.protocol.message.Card;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Effect;
import nmk.protocol.message.Player;
import nmk.protocol.message.Printable;
import nmk.protocol.message.View;
import nmk.protocol.text.Style.Ink;
import org.jspecify.annotations.Nullable;

/** Draws Three Trios: the grid, both hands and the score. A card shows R or B amid its values. */
public final class CardTable {
  /** A larger hand is listed, since drawing it would push the grid off the screen. */
  private static final int MOST_DRAWN = 14;

  private static final int WIDEST = 100;
  private static final int MARGINS = 11;

  private final View.Trios view;
  private final Style style;
  private final Effect.@Nullable Placed last;
  private final Map<Cell, Card> laid = new HashMap<>();

  public CardTable(View.Trios view, Style style, Effect.@Nullable Placed last) {
    this.view = view;
    this.style = style;
    this.last = last;
    view.placed().forEach(each -> laid.put(new Cell(each.row(), each.col()), each.card()));
  }

  public List<String> draw(List<Player> players) {
    List<String> lines = grid();
    StringJoiner score = new StringJoiner(", ", "score : ", "");
    for (Player player : players) {
      hand(player, lines);
      score.add(Printable.of(player.name()) + " " + view.score().get(player.seat() - 1));
    }
    lines.add(score.toString());
    return lines.stream().map(String::stripTrailing).toList();
  }

  /** Names the cards that a move has flipped. */
  String flips() {
    StringJoiner names = new StringJoiner(", ", "flips ", "").setEmptyValue("no flips");
    for (Cell cell : requireNonNull(last).flipped()) {
      names.add(requireNonNull(laid.get(cell)).name() + " at " + Notation.lettered(cell));
    }
    return names.toString();
  }

  private List<String> grid() {
    int width = 8 * view.cols() + MARGINS <= style.width() ? 7 : 3;
    boolean roomy = (width + 1) * view.cols() + MARGINS <= style.width();
    String bar = roomy ? style.paint("|", Ink.FAINT) : "";
    List<String> lines = new ArrayList<>();
    labels("", Notation::letters, width + (roomy ? 1 : 0), lines);
    for (int row = 0; row < view.rows(); row++) {
      if (row > 0) {
        String rule =
            String.join(roomy ? "+" : "", Collections.nCopies(view.cols(), "-".repeat(width)));
        lines.add(margin("") + style.paint(rule, Ink.FAINT));
      }
      for (int part = 0; part < 3; part++) {
        StringJoiner cells = new StringJoiner(bar);
        for (int col = 0; col < view.cols(); col++) {
          cells.add(cell(new Cell(row, col), width).get(part));
        }
        String fromZero = style.labels() && part == 1 ? style.paint("  r " + row, Ink.FAINT) : "";
        lines.add(margin(part == 1 ? String.valueOf(row + 1) : "") + cells + fromZero);
      }
    }
    labels("c", String::valueOf, width + (roomy ? 1 : 0), lines);
    return lines;
  }

  private void labels(String title, IntFunction<String> label, int pitch, List<String> lines) {
    if (style.labels()) {
      StringBuilder line = new StringBuilder(margin(title));
      for (int col = 0; col < view.cols(); col++) {
        line.append(padded(" ".repeat((pitch - 1) / 2) + label.apply(col), pitch));
      }
      lines.add(line.toString());
    }
  }

  private String margin(String label) {
    return style.labels() ? " ".repeat(2 - label.length()) + label + "  " : "";
  }

  private List<String> cell(Cell cell, int width) {
    char owner = Printable.of(view.board().get(cell.row())).charAt(cell.col());
    Card card = laid.get(cell);
    if (card == null) {
      return Collections.nCopies(
          3, owner == 'X' ? style.paint("#".repeat(width), Ink.FAINT) : " ".repeat(width));
    }
    String frame = "  ";
    if (style.marks() && last != null) {
      boolean placed = cell.row() == last.row() && cell.col() == last.col();
      frame = placed ? "[]" : last.flipped().contains(cell) ? "**" : frame;
    }
    return face(
        card,
        owner,
        width == 3 ? "" + owner : "" + frame.charAt(0) + owner + frame.charAt(1),
        width);
  }

  private List<String> face(Card card, char owner, String centre, int width) {
    return Stream.of(
            value(card.north()),
            value(card.west()) + centre + value(card.east()),
            value(card.south()))
        .map(text ->
            style.paint(padded(" ".repeat((width - text.length()) / 2) + text, width), ink(owner)))
        .toList();
  }

  private void hand(Player player, List<String> lines) {
    List<Card> hand = view.hands().get(player.seat() - 1);
    char owner = Printable.of(player.symbol()).charAt(0);
    lines.add(
        style.paint(
            Sentences.side(player.symbol()) + ", " + Printable.of(player.name()) + ":",
            ink(owner)));
    List<List<String>> blocks = new ArrayList<>();
    int nameWidth = 4 + hand.stream().mapToInt(card -> card.name().length()).max().orElse(0);
    int pitch = hand.size() <= MOST_DRAWN ? Math.max(nameWidth + 1, 9) : nameWidth + 16;
    for (Card card : hand) {
      String title = (blocks.size() + 1) + " " + Printable.of(card.name());
      List<String> block = new ArrayList<>();
      if (hand.size() <= MOST_DRAWN) {
        block.add(padded(" " + title, pitch));
        face(card, owner, " " + owner + " ", 7)
            .forEach(part -> block.add(part + " ".repeat(pitch - 7)));
      } else {
        String values =
            " N"
                + value(card.north())
                + " S"
                + value(card.south())
                + " E"
                + value(card.east())
                + " W"
                + value(card.west());
        block.add(padded(" " + padded(title, nameWidth) + values, pitch));
      }
      blocks.add(block);
    }
    sideBySide(blocks, Math.max(1, Math.min(style.width(), WIDEST) / pitch), lines);
  }

  private static void sideBySide(List<List<String>> blocks, int across, List<String> lines) {
    for (int first = 0; first < blocks.size(); first += across) {
      for (int part = 0; part < blocks.getFirst().size(); part++) {
        StringBuilder line = new StringBuilder();
        for (List<String> block : blocks.subList(first, Math.min(first + across, blocks.size()))) {
          line.append(block.get(part));
        }
        lines.add(line.toString());
      }
    }
  }

  private static Ink ink(char owner) {
    return owner == 'R' ? Ink.RED : Ink.BLUE;
  }

  private static String value(int value) {
    return value == Card.ACE ? "A" : String.valueOf(value);
  }

  private static String padded(String text, int width) {
    return text + " ".repeat(Math.max(0, width - text.length()));
  }
}
