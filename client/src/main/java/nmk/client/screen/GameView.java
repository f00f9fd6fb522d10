package nmk.client.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import nmk.protocol.board.CellMap;
import nmk.protocol.board.Drawing;
import nmk.protocol.board.Focus;
import nmk.protocol.board.Style;
import nmk.protocol.board.Style.Ink;
import nmk.protocol.message.CardPlay;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Play;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Seats;
import nmk.protocol.text.Scene;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;

/** What a full screen shows of a game, and what keys and clicks do to that. It has no terminal. */
final class GameView {
  /** A click so soon after the board has shifted was aimed at what lay there before. */
  private static final long SETTLING_NANOS = 400_000_000;

  private static final int WHEEL_ROWS = 3;
  private static final int MOST_LAST_WORDS = 12;

  final MessageLog log = new MessageLog();
  private final Aim aim = new Aim();
  private final Consumer<String> moves;
  private final LongSupplier nanos;
  private Scene scene;
  private long millisUsed;
  private Style window;
  private Layout layout;
  private Drawing board;
  private long shiftedAt;
  private boolean mayMove;

  /** {@code moves} gets each move that is made by pointing, as it would have been typed. */
  GameView(Scene scene, Style window, Consumer<String> moves, LongSupplier nanos) {
    this.scene = scene;
    this.window = window;
    this.moves = moves;
    this.nanos = nanos;
    layout = Layout.choose(scene, window);
    board = scene.draw(layout.board(), Focus.LAST_MOVE);
    shiftedAt = nanos.getAsLong() - SETTLING_NANOS;
  }

  /** {@code asking} is whether a line is being waited for. */
  void show(Scene now, boolean asking) {
    Scene before = scene;
    scene = now;
    mayMove = asking && now.isMyTurn();
    if (now.notation() != before.notation()) {
      layout = Layout.choose(scene, window);
    }
    if (!Objects.equals(now.state().last(), before.state().last())) {
      aim.follow(now);
      if (log.isOpen()) {
        log.putAside();
        shiftedAt = nanos.getAsLong();
      }
    }
    if (now.state().turn() == Seats.NONE && before.state().turn() != Seats.NONE) {
      aim.clear();
    }
    drawBoard();
  }

  /** Returns whether the clocks now read otherwise. */
  boolean passTime(long millisUsed) {
    int turn = scene.state().turn();
    long before = Math.ceilDiv(scene.timeLeft(turn, this.millisUsed).orElse(0), 1000);
    this.millisUsed = millisUsed;
    return before != Math.ceilDiv(scene.timeLeft(turn, millisUsed).orElse(0), 1000);
  }

  void resize(Style window) {
    this.window = window;
    layout = Layout.choose(scene, window);
    drawBoard();
  }

  void pointAt(Play play) {
    if (play instanceof CardPlay move && scene.hand().contains(move.card())) {
      aim.choose(move.card());
    }
    aim.lookAt(new Cell(play.row(), play.col()), scene);
    drawBoard();
  }

  void lineEntered() {
    log.markAllRead();
    mayMove = false;
    aim.clear();
  }

  private void drawBoard() {
    CellMap before = board.cells();
    board = scene.draw(layout.board(), aim.focus(before));
    aim.keepWithin(board.cells());
    if (!board.cells().equals(before)) {
      shiftedAt = nanos.getAsLong();
    }
  }

  /** Returns whether the key is used up. If not, it is for the line that is being typed. */
  boolean press(Key key, boolean typing) {
    boolean used = !isForTheLine(key, typing);
    if (log.isOpen() || key == Key.PAGE_UP) {
      page(used && key == Key.ENTER ? Key.PAGE_DOWN : key);
    } else if (used) {
      point(key);
      drawBoard();
    }
    return used;
  }

  private boolean isForTheLine(Key key, boolean typing) {
    return switch (key) {
      case PAGE_UP, PAGE_DOWN, WHEEL_UP, WHEEL_DOWN -> false;
      case OTHER -> true;
      // An empty line takes a replay to its next move.
      case ENTER -> typing || (!log.isOpen() && (aim.isIdle() || scene.seat() == Seats.NONE));
      default -> typing;
    };
  }

  private void page(Key key) {
    switch (key) {
      case PAGE_UP, WHEEL_UP -> log.pageUp(frame().page());
      case PAGE_DOWN, WHEEL_DOWN -> log.pageDown(frame().page());
      default -> log.close();
    }
  }

  private void point(Key key) {
    switch (key) {
      case UP -> aim.step(-1, 0, scene);
      case DOWN -> aim.step(1, 0, scene);
      case LEFT -> aim.step(0, -1, scene);
      case RIGHT -> aim.step(0, 1, scene);
      case WHEEL_UP, WHEEL_DOWN -> {
        if (board.hidden() > 0) {
          aim.step(key == Key.WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS, 0, scene);
        }
      }
      case BACKSPACE -> aim.back();
      case ENTER -> {
        if (!aim.takeCard(scene)) {
          play();
        }
      }
      default -> {}
    }
  }

  void click(int x, int y) {
    if (log.isOpen()) {
      log.close();
      shiftedAt = nanos.getAsLong();
    }
    if (nanos.getAsLong() - shiftedAt < SETTLING_NANOS) {
      return;
    }
    int line = y - frame().boardTop();
    List<String> hand = scene.hand();
    if (!hand.isEmpty()) {
      board.cardAt(scene.holder(), x, line).stream()
          .filter(place -> place < hand.size())
          .forEach(place -> aim.choose(hand.get(place)));
    }
    Optional<Cell> cell = board.cells().at(x, line);
    if (cell.isPresent()) {
      aim.pointAt(cell.get());
      play();
    }
    drawBoard();
  }

  /** Only once a turn, so that a key or a button that is pressed twice makes one move. */
  private void play() {
    Optional<Play> play = aim.play(scene);
    if (mayMove && play.isPresent() && !scene.awaitsChoice()) {
      log.markAllRead();
      mayMove = false;
      moves.accept(scene.notation().spell(play.get()));
    }
  }

  /** The lines of the window. The last is the prompt's. */
  List<AttributedString> lines(InputLine input) {
    Frame frame = frame();
    log.openForAnswer(frame.messagePart());
    List<AttributedString> lines = new ArrayList<>(frame.lines(log));
    // Writing into the window's last cell would scroll some terminals.
    int width = window.width() - 1;
    AttributedStringBuilder prompt = new AttributedStringBuilder().append(input.text(width));
    if (input.isEmpty()) {
      advice(width - prompt.columnLength() - 1)
          .ifPresent(text -> prompt.ansiAppend(window.paint(" " + text, Ink.FAINT)));
    }
    lines.add(prompt.columnSubSequence(0, width));
    return lines;
  }

  private Optional<String> advice(int width) {
    Optional<String> howTo = Optional.of(scene.howToMove()).filter(_ -> scene.state().ply() < 2);
    Optional<String> tip =
        (scene.awaitsChoice() ? Optional.of(scene.howToMove()) : aim.advice(scene).or(() -> howTo))
            .filter(_ -> mayMove);
    // An offer ends with how to answer it, and a tip begins with what matters most.
    return scene
        .pending()
        .map(text -> Wrapping.lastWords(text, width))
        .or(() -> tip.map(text -> Wrapping.firstSentences(Printable.of(text), width)));
  }

  /** What stays on the screen at the end: the position if there is room, and the last messages. */
  List<String> lastWords() {
    List<String> words = new ArrayList<>(log.unread(MOST_LAST_WORDS));
    scene.outcome().filter(outcome -> !words.contains(outcome)).ifPresent(words::addFirst);
    // The shell's prompt comes next.
    int room = window.height() - 1;
    for (String message : words) {
      room -= Wrapping.wrap(message, window.width()).size();
    }
    List<String> position =
        scene.draw(window.within(window.width(), room), Focus.LAST_MOVE).lines();
    if (position.size() <= room && scene.state().ply() > 0) {
      words.addAll(0, position);
    }
    return words;
  }

  private Frame frame() {
    return new Frame(scene, millisUsed, window, layout, board);
  }
}
