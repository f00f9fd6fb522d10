package nmk.protocol.board;

import static nmk.protocol.board.Padding.cut;
import static nmk.protocol.board.Padding.padded;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import nmk.protocol.board.Style.Ink;
import nmk.protocol.message.Card;
import nmk.protocol.message.Player;
import nmk.protocol.message.Printable;
import org.jspecify.annotations.Nullable;

/**
 * Draws a player's cards, each with the number that plays it.
 *
 * @param aimed the name of the card to point out
 */
record Hand(Player player, List<Card> cards, Style style, @Nullable String aimed) {
  /** What a line of {@link #column} takes besides the card's name. */
  static final int COLUMN_WITHOUT_NAME = ">12  N E S W".length();

  /** What a card of {@link #spelledOut} takes besides its title. */
  static final int SPELLED_OUT = 16;

  private static final int FACE_WIDTH = 7;

  String heading(int width) {
    String name = Sides.name(player.symbol()) + ", " + Printable.of(player.name()) + ":";
    return style.paint(cut(name, width), ink());
  }

  /** The cards as they lie on the grid, each under its title. */
  List<String> faces(int pitch, int across) {
    return sideBySide(
        across,
        index -> {
          List<String> block = new ArrayList<>();
          block.add(pointed(index, padded(cut(title(index), pitch - 1), pitch - 1)));
          for (String part : CardFace.draw(cards.get(index), " " + symbol() + " ", FACE_WIDTH)) {
            block.add(style.paint(part, ink()) + " ".repeat(pitch - FACE_WIDTH));
          }
          return block;
        });
  }

  /** A line for each card, on which each value has the initial of its side. */
  List<String> spelledOut(int titleWidth, int across) {
    return sideBySide(
        across,
        index -> {
          Card card = cards.get(index);
          String values =
              (" N" + CardFace.value(card.north()) + " S" + CardFace.value(card.south()))
                  + (" E" + CardFace.value(card.east()) + " W" + CardFace.value(card.west()));
          return List.of(
              padded(" " + padded(title(index), titleWidth) + values, titleWidth + SPELLED_OUT));
        });
  }

  /** A table with a line for each of the cards in {@code shown}, under a heading. */
  List<String> column(int nameWidth, Span shown) {
    List<String> lines = new ArrayList<>();
    String side = padded(Sides.name(player.symbol()), nameWidth + 4);
    lines.add(style.paint(side + " N E S W", ink()));
    for (int index = shown.from(); index < Math.min(shown.to(), cards.size()); index++) {
      Card card = cards.get(index);
      String title = (index < 9 ? " " : "") + title(index);
      StringBuilder line = new StringBuilder(padded(cut(title, nameWidth + 3), nameWidth + 3));
      for (int value : List.of(card.north(), card.east(), card.south(), card.west())) {
        line.append(' ').append(CardFace.value(value));
      }
      lines.add(pointed(index, line.toString()));
    }
    int unseen = cards.size() - (lines.size() - 1);
    if (unseen > 0) {
      lines.add(style.paint("  and " + unseen + " more", Ink.FAINT));
    }
    return lines;
  }

  private List<String> sideBySide(int across, IntFunction<List<String>> block) {
    List<String> lines = new ArrayList<>();
    for (int index = 0; index < cards.size(); index++) {
      List<String> parts = block.apply(index);
      if (index % across == 0) {
        lines.addAll(parts);
        continue;
      }
      for (int part = 0; part < parts.size(); part++) {
        int line = lines.size() - parts.size() + part;
        lines.set(line, lines.get(line) + parts.get(part));
      }
    }
    return lines;
  }

  private String pointed(int index, String text) {
    return cards.get(index).name().equals(aimed)
        ? style.paint(">" + text, Ink.INVERSE)
        : " " + text;
  }

  private String title(int index) {
    return (index + 1) + " " + Printable.of(cards.get(index).name());
  }

  private char symbol() {
    return Printable.of(player.symbol()).charAt(0);
  }

  private Ink ink() {
    return Ink.of(symbol());
  }
}
