package nmk.protocol.text;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.stream.Stream;
import nmk.protocol.board.CardNotation;
import nmk.protocol.board.CardTable;
import nmk.protocol.board.Drawing;
import nmk.protocol.board.Focus;
import nmk.protocol.board.Grid;
import nmk.protocol.board.Notation;
import nmk.protocol.board.Style;
import nmk.protocol.message.Card;
import nmk.protocol.message.CardPlay;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Effect;
import nmk.protocol.message.Event;
import nmk.protocol.message.Offer;
import nmk.protocol.message.Play;
import nmk.protocol.message.Player;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Stats;
import nmk.protocol.message.Status;
import nmk.protocol.message.Take;
import nmk.protocol.message.View;
import org.jspecify.annotations.Nullable;

/** What a client knows of its room: the last {@code state}, and what has happened since. */
public final class Picture {
  /** Around a printed board go the line that tells the move, and the prompt. */
  private static final int LINES_AROUND = 2;

  private final Event.State base;
  private final int seat;
  private Status status;
  private View view;
  private int ply;
  private int turn;
  private List<Player> players;
  private Stats stats;
  private @Nullable List<Long> clocks;
  private Event.@Nullable Moved last;
  private Event.@Nullable Offered offer;
  private Event.@Nullable Over result;

  public Picture(Event.State state, int seat) {
    this.base = state;
    this.seat = seat;
    status = state.status();
    view = state.view();
    ply = state.ply();
    turn = state.turn();
    players = state.players();
    stats = state.stats();
    clocks = state.clocks();
    last = state.last();
    offer = state.offer();
    result = state.result();
  }

  public void update(Event event) {
    switch (event) {
      case Event.Moved moved -> {
        View after = view.after(moved.effect());
        view = after instanceof View.Nmk nmk ? nmk.awaiting(moved) : after;
        ply = moved.ply();
        turn = moved.turn();
        last = moved.forbidding(null);
        clocks = moved.clocks();
      }
      case Event.Over over -> {
        status = Status.OVER;
        turn = Seats.NONE;
        stats = over.stats();
        result = over;
        clocks = over.clocks();
        offer = null;
      }
      case Event.Offered offered -> offer = offered;
      case Event.Declined _, Event.Withdrawn _ -> offer = null;
      case Event.Presence presence ->
          connect(presence.seat(), presence.connected(), /* left= */ null, presence.forfeit());
      case Event.Left left when left.seat() != Seats.NONE -> {
        offer = null;
        connect(left.seat(), /* connected= */ false, /* left= */ true, /* forfeit= */ null);
      }
      default -> {}
    }
  }

  private void connect(
      int seat, boolean connected, @Nullable Boolean left, @Nullable Long forfeit) {
    boolean both = base.settings().opponent() == Settings.Against.SELF;
    players =
        players.stream()
            .map(p ->
                both || p.seat() == seat
                    ? new Player(
                        p.seat(), p.name(), p.symbol(), connected, left, forfeit, p.registered())
                    : p)
            .toList();
  }

  /** What the server would answer to {@code sync}. */
  public Event.State state() {
    return new Event.State(
        base.room(),
        status,
        view,
        ply,
        base.opening(),
        turn,
        players,
        stats,
        base.settings(),
        clocks,
        status == Status.PLAYING ? base.paused() : null,
        last,
        offer,
        result);
  }

  /** Whether this client moves for that seat. */
  boolean plays(int someSeat) {
    return someSeat != Seats.NONE
        && seat != Seats.NONE
        && (someSeat == seat || base.settings().opponent() == Settings.Against.SELF);
  }

  boolean isMyTurn() {
    return plays(turn);
  }

  boolean isComputersTurn() {
    return turn == 2 && base.settings().opponent() == Settings.Against.COMPUTER;
  }

  /** Whether the game is over and this client has yet to say if it wants another. */
  boolean mayPlayAgain() {
    return status == Status.OVER && plays(seat) && (offer == null || !plays(offer.seat()));
  }

  Optional<Offer> offerToMe() {
    return Optional.ofNullable(offer)
        .filter(open -> plays(Seats.other(open.seat())))
        .map(Event.Offered::offer);
  }

  /** Whether a move has ended the game and its {@code over} is still to come. */
  boolean isEnding() {
    return status == Status.PLAYING && turn == Seats.NONE;
  }

  String name(int someSeat) {
    return Sentences.name(players, someSeat);
  }

  /** The other player's seat, if this client plays and that player has gone for good. */
  OptionalInt deserter() {
    return players.stream()
        .filter(player -> seat != Seats.NONE && !plays(player.seat()) && hasLeft(player))
        .mapToInt(Player::seat)
        .findFirst();
  }

  static boolean hasLeft(Player player) {
    return Boolean.TRUE.equals(player.left());
  }

  /** Whether this is the same game: not a rematch, and not one with a new player. */
  boolean continues(Picture before) {
    return base.settings().first() == before.base.settings().first()
        && names().equals(before.names());
  }

  private List<String> names() {
    return players.stream().map(Player::name).toList();
  }

  boolean isPaused() {
    return status == Status.PLAYING && Boolean.TRUE.equals(base.paused());
  }

  /** Whether there is nothing to see yet. */
  boolean isBlank() {
    return ply == 0 && view instanceof View.Nmk;
  }

  /** The move that the line names, whether or not the rules allow it. */
  Optional<Play> parseMove(String line) {
    return view instanceof View.Trios
        ? CardNotation.parse(line, hand())
        : Notation.parse(line).map(Play.class::cast);
  }

  /** Whether the line plays a card in hand. It is then no command, even if the card is named so. */
  boolean playsCard(String line) {
    return parseMove(line).orElse(null) instanceof CardPlay move
        && hand().stream().anyMatch(card -> card.name().equals(move.card()));
  }

  /** Where the side to move may not play, though the cell is empty. */
  List<Cell> forbidden() {
    List<Cell> points = view instanceof View.Nmk nmk ? nmk.forbidden() : null;
    return points == null || status != Status.PLAYING ? List.of() : points;
  }

  /** What the seat whose turn it is has to choose from. It is empty if a move is due. */
  List<Take> choices() {
    List<Take> due = view instanceof View.Nmk nmk ? nmk.choices() : null;
    return due == null || status != Status.PLAYING ? List.of() : due;
  }

  /** The choices of swap2 that have been made. */
  List<Take> taken() {
    return view instanceof View.Nmk nmk ? requireNonNullElse(nmk.taken(), List.of()) : List.of();
  }

  /** Whether a choice has followed the last move. */
  boolean hasFreshChoice() {
    return !taken().isEmpty() && ply == (taken().size() == 1 ? 3 : 5);
  }

  /** Whether the players' symbols may yet be swapped. */
  boolean hasOpenSides() {
    return view instanceof View.Nmk nmk && nmk.hasOpenSides();
  }

  /** What this client has to do next in the opening of swap2, if anything. */
  Optional<String> nextStep() {
    return isMyTurn() ? Swap2Sentences.nextStep(view, ply) : Optional.empty();
  }

  /** The notation of a line that is a move. */
  Notation notationOf(String line) {
    return Notation.of(view instanceof View.Trios ? Typed.of(line).rest() : line);
  }

  /** The cards that this client would play from. */
  List<Card> hand() {
    return view instanceof View.Trios trios && holder() != Seats.NONE
        ? trios.hands().get(holder() - 1)
        : List.of();
  }

  int holder() {
    return isMyTurn() ? turn : seat;
  }

  String howToMove(String typed) {
    return view instanceof View.Trios
        ? "Type a card's name or number and then a cell, such as 1 A1 or 1 r 0 c 0, or help."
        : Notation.doubt(typed).orElse("Type a move such as A1 or r 0 c 0, or help.");
  }

  /** What the last move flipped, in a game that has flips. */
  Optional<String> flips(Style style) {
    if (!(view instanceof View.Trios trios) || last == null) {
      return Optional.empty();
    }
    Notation notation = style.isForAPerson() ? style.notation() : Notation.LETTERS;
    StringJoiner names = new StringJoiner(", ", "flips ", "").setEmptyValue("no flips");
    for (Cell cell : ((Effect.Placed) last.effect()).flipped()) {
      trios.placed().stream()
          .filter(laid -> laid.row() == cell.row() && laid.col() == cell.col())
          .forEach(laid -> names.add(laid.card().name() + " at " + notation.spell(cell)));
    }
    return Optional.of(names.toString());
  }

  Drawing draw(Style style, Focus focus) {
    if (view instanceof View.Trios trios) {
      return table(trios, style).draw(focus);
    }
    Cell lastCell = last == null ? null : (Cell) last.effect().play();
    List<Cell> line = result == null ? null : result.result().line();
    return new Grid(view.board(), style, lastCell, requireNonNullElse(line, List.of()), forbidden())
        .draw(focus);
  }

  /** The position with the lines that go under it, for a window that scrolls. */
  List<String> print(Style style, Focus focus) {
    List<String> under = new ArrayList<>();
    if (view instanceof View.Trios trios) {
      under.add(table(trios, style).score());
    }
    int room = style.height() - under.size() - (clocks == null ? 0 : 1) - LINES_AROUND;
    Drawing drawing = draw(style.within(style.width(), room), focus);
    if (drawing.hidden() > 0) {
      drawing = draw(style.within(style.width(), room - 1), focus);
      under.add("The board is larger than the window. To look around a cell, type: board A1");
    }
    return Stream.concat(drawing.lines().stream(), under.stream()).toList();
  }

  private CardTable table(View.Trios trios, Style style) {
    return new CardTable(
        trios, players, style, last == null ? null : (Effect.Placed) last.effect());
  }
}
