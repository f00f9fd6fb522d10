package nmk.server.game.trios;

import static nmk.server.game.trios.Position.BLUE;
import static nmk.server.game.trios.Position.RED;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import nmk.protocol.message.Card;
import nmk.protocol.message.CardPlay;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Effect;
import nmk.protocol.message.Play;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Result;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Setup;
import nmk.protocol.message.View;
import nmk.server.game.Game;
import nmk.server.game.Objections;
import org.jspecify.annotations.Nullable;

/** A {@link Position} between two seats. The starter is Red. */
public final class TriosGame implements Game {
  /** By owner: Red, Blue and nobody. */
  private static final String SYMBOLS = "RB.";

  private final Position position;
  private final Deal deal;
  private final int starterSeat;

  /** The same {@code deal} always gives the same shuffle. */
  public TriosGame(Setup.Trios setup, int starterSeat, long deal) {
    this(new Position(new Deal(setup, deal)), starterSeat);
  }

  private TriosGame(Position position, int starterSeat) {
    this.position = position;
    this.deal = position.deal();
    this.starterSeat = starterSeat;
  }

  /** A copy of the position. */
  public Position position() {
    return position.copy();
  }

  @Override
  public Setup.Trios setup() {
    return deal.setup();
  }

  @Override
  public int ply() {
    return position.ply();
  }

  @Override
  public CardPlay move(int ply) {
    int cell = position.cellPlayed(ply);
    return deal.play(position.cardAt(cell), cell);
  }

  @Override
  public int turn() {
    return position.mover() == RED ? starterSeat : Seats.other(starterSeat);
  }

  @Override
  public int mover(int ply) {
    return ply % 2 == 1 ? starterSeat : Seats.other(starterSeat);
  }

  @Override
  public String symbol(int seat) {
    return String.valueOf(SYMBOLS.charAt(colourOf(seat)));
  }

  @Override
  public Optional<String> objection(Play play) {
    if (!(play instanceof CardPlay move)) {
      return Optional.of("A move in this game is a card, a row and a column.");
    }
    if (inHand(move.card()).isEmpty()) {
      return Optional.of("There is no card " + Printable.quote(move.card()) + " in your hand.");
    }
    if (move.row() < 0 || move.row() >= rows() || move.col() < 0 || move.col() >= cols()) {
      return Optional.of(Objections.off("grid", rows(), cols()));
    }
    int cell = deal.numberOf(move.row(), move.col());
    if (cell == deal.nowhere()) {
      return Optional.of("That is a hole. Choose an empty cell.");
    }
    if (!position.isEmpty(cell)) {
      return Optional.of(Objections.TAKEN);
    }
    return Optional.empty();
  }

  @Override
  public Effect.Placed play(Play play) {
    int card = inHand(((CardPlay) play).card()).orElseThrow();
    position.play(card, deal.numberOf(play.row(), play.col()));
    return lastEffect();
  }

  @Override
  public Effect.Placed lastEffect() {
    CardPlay move = move(ply());
    List<Cell> flipped = position.lastFlipped().mapToObj(deal::cell).toList();
    return new Effect.Placed(
        move.card(), move.row(), move.col(), symbol(mover(ply())), flipped, score());
  }

  /** A chain of flips can turn any score, so only a search could say no. */
  @Override
  public boolean canStillWin(int seat) {
    return true;
  }

  @Override
  public void undo() {
    position.undo();
  }

  @Override
  public @Nullable Result result() {
    if (position.emptyCount() > 0) {
      return null;
    }
    int leader = position.margin() > 0 ? turn() : Seats.other(turn());
    return Result.of(position.margin() == 0 ? Seats.NONE : leader, Result.Reason.CARDS);
  }

  @Override
  public View.Trios view() {
    List<View.Trios.Laid> placed =
        IntStream.rangeClosed(1, ply()).map(position::cellPlayed).mapToObj(this::laid).toList();
    return new View.Trios(
        rows(), cols(), setup().rules(), board(), placed, List.of(hand(1), hand(2)), score());
  }

  @Override
  public TriosGame copy() {
    return new TriosGame(position.copy(), starterSeat);
  }

  private List<String> board() {
    List<String> board = new ArrayList<>();
    int cell = 0;
    for (String row : setup().grid()) {
      char[] marks = row.toCharArray();
      for (int col = 0; col < marks.length; col++) {
        if (marks[col] == 'C') {
          marks[col] = SYMBOLS.charAt(position.owner(cell++));
        }
      }
      board.add(new String(marks));
    }
    return board;
  }

  private View.Trios.Laid laid(int cell) {
    Cell at = deal.cell(cell);
    return new View.Trios.Laid(at.row(), at.col(), deal.card(position.cardAt(cell)));
  }

  private List<Card> hand(int seat) {
    return cardsOf(colourOf(seat)).mapToObj(deal::card).toList();
  }

  private OptionalInt inHand(String name) {
    return cardsOf(position.mover()).filter(card -> deal.card(card).name().equals(name)).findAny();
  }

  private IntStream cardsOf(int colour) {
    return IntStream.rangeClosed(0, deal.cellCount()).filter(card -> position.holds(colour, card));
  }

  private List<Integer> score() {
    return List.of(position.score(colourOf(1)), position.score(colourOf(2)));
  }

  private int colourOf(int seat) {
    return seat == starterSeat ? RED : BLUE;
  }

  private int rows() {
    return setup().grid().size();
  }

  private int cols() {
    return setup().grid().getFirst().length();
  }
}
