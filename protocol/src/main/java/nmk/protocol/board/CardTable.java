package nmk.protocol.board;

import static nmk.protocol.board.Padding.padded;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nmk.protocol.board.CardGrid.Shape;
import nmk.protocol.message.Card;
import nmk.protocol.message.Effect;
import nmk.protocol.message.Player;
import nmk.protocol.message.Printable;
import nmk.protocol.message.View;
import org.jspecify.annotations.Nullable;

/**
 * Arranges Three Trios. In a window the hands lie beside the grid, and for a script under it. A
 * window's arrangement goes by the whole deal, so that nothing shifts as the hands empty.
 */
public final class CardTable {
  /** A script's larger hand is listed, since drawing it would take too many lines. */
  private static final int MOST_DRAWN = 14;

  private static final int SCRIPT_WIDTH = 100;
  private static final int GAP = 1;
  private static final int SHORTEST_NAME = 4;
  private static final int TIGHTEST_FACE = 8;

  private final View.Trios view;
  private final List<Player> players;
  private final Style style;
  private final Effect.@Nullable Placed last;

  public CardTable(
      View.Trios view, List<Player> players, Style style, Effect.@Nullable Placed last) {
    this.view = view;
    this.players = players;
    this.style = style;
    this.last = last;
  }

  public Drawing draw(Focus focus) {
    return style.isForAPerson() ? inAWindow(focus) : forAScript();
  }

  private Drawing forAScript() {
    Drawing grid = new CardGrid(view, style, last, Shape.RULED).draw(Focus.LAST_MOVE);
    List<String> lines = new ArrayList<>(grid.lines());
    for (Hand hand : hands(null)) {
      lines.add(hand.heading(Integer.MAX_VALUE));
      int title = 4 + longestName(hand.cards().stream());
      int pitch = Math.max(title + 1, 9);
      lines.addAll(
          hand.cards().size() <= MOST_DRAWN
              ? hand.faces(pitch, SCRIPT_WIDTH / pitch)
              : hand.spelledOut(title, SCRIPT_WIDTH / (title + Hand.SPELLED_OUT)));
    }
    return new Drawing(
        lines.stream().map(String::stripTrailing).toList(),
        Math.max(grid.width(), SCRIPT_WIDTH),
        grid.cells(),
        List.of(),
        0,
        0);
  }

  /** The line that follows a table which is printed. */
  public String score() {
    StringJoiner score = new StringJoiner(", ", "score : ", "");
    players.forEach(p -> score.add(Printable.of(p.name()) + " " + view.score().get(p.seat() - 1)));
    return score.toString();
  }

  private Drawing inAWindow(Focus focus) {
    List<Hand> hands = hands(focus.card());
    Stream<Card> laid = view.placed().stream().map(View.Trios.Laid::card);
    int name = longestName(Stream.concat(laid, view.hands().stream().flatMap(List::stream)));
    List<Drawing> grids =
        Stream.of(Shape.values())
            .map(shape -> new CardGrid(view, style, last, shape).draw(focus))
            .filter(grid -> grid.hidden() == 0)
            .toList();
    for (Drawing grid : grids) {
      Optional<Drawing> table =
          withFaces(grid, hands, Math.max(name + 5, TIGHTEST_FACE))
              .or(() -> withFaces(grid, hands, TIGHTEST_FACE))
              .or(() -> Optional.of(withColumns(grid, hands, name)).filter(this::isWhole));
      if (table.isPresent()) {
        return table.get();
      }
    }
    int room = style.width() - 2 * (GAP + Hand.COLUMN_WITHOUT_NAME + SHORTEST_NAME);
    Style narrow = style.within(room, style.height());
    return withColumns(new CardGrid(view, narrow, last, Shape.NARROW).draw(focus), hands, name);
  }

  private boolean isWhole(Drawing table) {
    return table.hidden() == 0 && table.width() <= style.width();
  }

  /** One hand above the other, if there is room for that. */
  private Optional<Drawing> withFaces(Drawing grid, List<Hand> hands, int pitch) {
    int left = grid.width() + GAP;
    int fitting = Math.max(1, (style.width() - left) / pitch);
    int rows = Math.ceilDiv(dealt(), fitting);
    int across = Math.ceilDiv(dealt(), rows);
    int height = 1 + rows * (1 + CardFace.HEIGHT);
    if (left + pitch > style.width() || 2 * height > style.height()) {
      return Optional.empty();
    }
    List<String> side = new ArrayList<>();
    List<CellMap> maps = new ArrayList<>();
    for (Hand hand : hands) {
      int top = side.size() + 1;
      maps.add(
          new CellMap(left, top, pitch, 1 + CardFace.HEIGHT, Span.all(rows), Span.all(across)));
      side.add(hand.heading(across * pitch));
      side.addAll(hand.faces(pitch, across));
      side.addAll(Collections.nCopies(top - 1 + height - side.size(), ""));
    }
    List<String> lines = beside(grid.lines(), left, side);
    return Optional.of(
        new Drawing(lines, left + across * pitch, grid.cells(), maps, 0, grid.squeeze()));
  }

  /** The hands as two lists. Names are cut short, and then cards are left out. */
  private Drawing withColumns(Drawing grid, List<Hand> hands, int longestName) {
    int room = (style.width() - grid.width()) / 2 - GAP - Hand.COLUMN_WITHOUT_NAME;
    int name = Math.max(SHORTEST_NAME, Math.min(room, longestName));
    int pitch = Hand.COLUMN_WITHOUT_NAME + name;
    // The heading takes a line, and so does the word that there are more.
    int fitting = dealt() < style.height() ? dealt() : style.height() - 2;
    Span shown = Span.around(placeOfAimed(hands), fitting, dealt(), null);
    List<String> lines = new ArrayList<>(grid.lines());
    int height = Math.min(1 + dealt(), style.height());
    lines.addAll(Collections.nCopies(Math.max(0, height - lines.size()), ""));
    List<CellMap> maps = new ArrayList<>();
    int left = grid.width();
    for (Hand hand : hands) {
      maps.add(new CellMap(left + GAP, 1, pitch, 1, shown, Span.all(1)));
      lines = beside(lines, left + GAP, hand.column(name, shown));
      left += GAP + pitch;
    }
    int hidden = grid.hidden() + 2 * (dealt() - shown.size());
    return new Drawing(lines, left, grid.cells(), maps, hidden, grid.squeeze() + 1);
  }

  private static int placeOfAimed(List<Hand> hands) {
    return hands.stream()
        .mapToInt(hand -> hand.cards().stream().map(Card::name).toList().indexOf(hand.aimed()))
        .reduce(0, Math::max);
  }

  private static List<String> beside(List<String> left, int width, List<String> right) {
    return IntStream.range(0, Math.max(left.size(), right.size()))
        .mapToObj(i -> (padded(lineOf(left, i), width) + lineOf(right, i)).stripTrailing())
        .toList();
  }

  private static String lineOf(List<String> lines, int index) {
    return index < lines.size() ? lines.get(index) : "";
  }

  /** How many cards each player had at the start. */
  private int dealt() {
    return (view.placed().size() + view.hands().stream().mapToInt(List::size).sum()) / 2;
  }

  private List<Hand> hands(@Nullable String aimed) {
    return players.stream()
        .map(player -> new Hand(player, view.hands().get(player.seat() - 1), style, aimed))
        .toList();
  }

  private static int longestName(Stream<Card> cards) {
    return cards.mapToInt(card -> card.name().length()).max().orElse(0);
  }
}
