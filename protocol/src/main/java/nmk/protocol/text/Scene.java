package nmk.protocol.text;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.ToIntFunction;
import nmk.protocol.board.Drawing;
import nmk.protocol.board.Focus;
import nmk.protocol.board.Notation;
import nmk.protocol.board.Padding;
import nmk.protocol.board.Style;
import nmk.protocol.board.Style.Ink;
import nmk.protocol.message.Card;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Event;
import nmk.protocol.message.Player;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Status;
import nmk.protocol.message.Take;
import nmk.protocol.message.View;
import org.jspecify.annotations.Nullable;

/**
 * A game at one moment, for a screen that keeps it in view. Its text is safe to print.
 *
 * @param seat the viewer's, or none for a spectator
 * @param round such as "round 2 of 5", in a tournament
 */
public record Scene(Event.State state, int seat, Notation notation, @Nullable String round) {
  /** Below this many milliseconds a clock is short of time. */
  public static final long LOW_TIME = 10_000;

  public Scene(Event.State state, int seat, Notation notation) {
    this(state, seat, notation, null);
  }

  public Drawing draw(Style style, Focus focus) {
    return picture().draw(style.in(notation), focus);
  }

  public boolean isMyTurn() {
    return picture().isMyTurn();
  }

  /** Whether a game with clocks is under way. */
  public boolean isTimed() {
    return state.clocks() != null && state.status() == Status.PLAYING;
  }

  /** The names of the cards that the viewer would play from. */
  public List<String> hand() {
    return picture().hand().stream().map(Card::name).toList();
  }

  /** The seat whose cards those are. */
  public int holder() {
    return picture().holder();
  }

  /** Whether the game waits for a choice of swap2, and not for a move. */
  public boolean awaitsChoice() {
    return !picture().choices().isEmpty();
  }

  /** A reminder for a newcomer, short enough to stand beside the prompt. */
  public String howToMove() {
    if (awaitsChoice()) {
      return picture().choices().contains(Take.MORE) ? "Type X, O or more" : "Type X or O";
    }
    String cell = notation.spell(new Cell(0, 0));
    return "Type " + (hand().isEmpty() ? "" : "1 ") + cell + ", click, or use arrows. Or: help";
  }

  public Optional<String> outcome() {
    return Optional.ofNullable(state.result())
        .map(over -> Printable.of(Sentences.outcome(over.result(), picture()::name)));
  }

  public String title() {
    return (round == null ? "" : round + ", ") + RuleSentences.title(state);
  }

  /** The name gives way where the width is short. {@code columns} says how wide a text is. */
  public Optional<String> lastMove(int width, ToIntFunction<String> columns) {
    return Optional.ofNullable(state.last())
        .map(move -> {
          String plays = Printable.of(Sentences.plays("", move, notation));
          String name = picture().name(move.seat());
          return shortened(name, width - columns.applyAsInt(plays), columns) + plays;
        });
  }

  private static String shortened(String name, int width, ToIntFunction<String> columns) {
    String whole = Printable.of(name);
    String shown = whole;
    for (int kept = width - 1; columns.applyAsInt(shown) > Math.max(width, 1); kept--) {
      shown = Padding.cut(whole, kept) + "…";
    }
    return shown;
  }

  /** What the viewer is being asked, or else whom the game waits for. */
  public Optional<String> pending() {
    Picture picture = picture();
    Event.Offered offer = state.offer();
    if (offer != null && state.status() == Status.PLAYING && picture.offerToMe().isPresent()) {
      return Optional.of(Printable.of(Sentences.offer(offer, picture)));
    }
    return state.turn() == Seats.NONE || picture.isMyTurn() || !isLive()
        ? Optional.empty()
        : Optional.of(Printable.of(Sentences.waitingFor(picture.name(state.turn()))));
  }

  /** What is left on a seat's clock, so many milliseconds after the server has last told it. */
  public OptionalLong timeLeft(int someSeat, long millisUsed) {
    List<Long> clocks = state.clocks();
    if (clocks == null || someSeat == Seats.NONE) {
      return OptionalLong.empty();
    }
    boolean running = state.turn() == someSeat && !picture().isPaused();
    return OptionalLong.of(Math.max(0, clocks.get(someSeat - 1) - (running ? millisUsed : 0)));
  }

  /** A player's side, clock, name and score, fitted as {@link #lastMove} is. */
  public String player(Player player, long millisUsed, Style style, ToIntFunction<String> columns) {
    boolean toMove = player.seat() == state.turn();
    String symbol = isLive() && picture().hasOpenSides() ? "?" : Printable.of(player.symbol());
    OptionalLong left = timeLeft(player.seat(), millisUsed);
    boolean low = left.isPresent() && left.getAsLong() < LOW_TIME;
    String clock = left.isEmpty() ? "" : Sentences.time(left.getAsLong()) + (low ? "!" : "");
    int room = style.width() - "> X  ".length() - clock.length();
    String notes = presence(player) + score(player, /* brief= */ false);
    if (columns.applyAsInt(Printable.of(player.name())) + notes.length() > room) {
      notes = presence(player) + score(player, /* brief= */ true);
    }
    String name = shortened(player.name(), room - notes.length(), columns);
    return (toMove ? "> " : "  ")
        + style.paint(symbol, Ink.of(symbol.charAt(0)))
        + (clock.isEmpty() ? " " : " " + (low ? style.paint(clock, Ink.ALARM) : clock) + " ")
        + (toMove ? style.paint(name, Ink.BOLD) : name)
        + notes;
  }

  private String presence(Player player) {
    boolean you = player.seat() == seat && state.settings().opponent() != Settings.Against.SELF;
    boolean away = !player.connected() && isLive();
    return Picture.hasLeft(player) ? " (left)" : away ? " (away)" : you ? " (you)" : "";
  }

  private String score(Player player, boolean brief) {
    boolean cards = state.view() instanceof View.Trios;
    List<Integer> scores =
        state.view() instanceof View.Trios trios ? trios.score() : state.stats().wins();
    int score = scores.get(player.seat() - 1);
    if (score == 0 && !cards) {
      return "";
    }
    return ", " + (brief ? score : Sentences.count(score, cards ? "card" : "win"));
  }

  /** A replay is in no room. */
  private boolean isLive() {
    return !state.room().isEmpty();
  }

  private Picture picture() {
    return new Picture(state, seat);
  }
}
