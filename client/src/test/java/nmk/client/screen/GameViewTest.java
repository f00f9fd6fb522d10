package nmk.client.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import nmk.protocol.board.Notation;
import nmk.protocol.board.Style;
import nmk.protocol.message.Card;
import nmk.protocol.message.CardPlay;
import nmk.protocol.message.Effect;
import nmk.protocol.message.Event;
import nmk.protocol.message.Offer;
import nmk.protocol.message.Player;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Size;
import nmk.protocol.message.Stats;
import nmk.protocol.message.Status;
import nmk.protocol.message.View;
import nmk.protocol.text.Picture;
import nmk.protocol.text.Scene;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;

class GameViewTest {
  private static final InputLine PROMPT = new InputLine("Ann input : ", "", "");

  private final List<String> moves = new ArrayList<>();
  private long nanos;
  private Picture picture;
  private GameView view;

  private static Style window(int width, int height) {
    return new Style(Style.Medium.FULL_SCREEN, Notation.LETTERS, true, width, height);
  }

  private static View empty(int side) {
    return new View.Nmk(
        new Size(side, side, 3), Rules.FREE, Collections.nCopies(side, ".".repeat(side)));
  }

  private static View cards() {
    List<List<Card>> hands =
        List.of(
            List.of(new Card("Owl", 1, 2, 3, 4), new Card("Fox", 5, 6, 7, 8)),
            List.of(new Card("Elk", 1, 2, 3, 4), new Card("Bee", 5, 6, 7, 8)));
    return new View.Trios(1, 3, List.of(), List.of("..."), List.of(), hands, List.of(2, 2));
  }

  private void start(View position) {
    List<Player> players =
        List.of(new Player(1, "Ann", "X", true), new Player(2, "象棋".repeat(16), "O", true));
    Settings settings = Settings.DEFAULT.against(Settings.Against.HUMAN, 3);
    List<Long> clocks = List.of(60_000L, 60_000L);
    picture =
        new Picture(
            new Event.State(
                "K7QM2X",
                Status.PLAYING,
                position,
                0,
                null,
                1,
                players,
                Stats.NONE,
                settings,
                clocks,
                null,
                null,
                null,
                null),
            1);
    view = new GameView(scene(), window(80, 24), moves::add, () -> nanos);
    view.show(scene(), true);
  }

  private Scene scene() {
    return new Scene(picture.state(), 1, Notation.LETTERS);
  }

  @Test
  void aTournamentsRoundIsShownEvenWhereTheWholeTitleDoesNotFit() {
    start(empty(15));
    Scene scene = new Scene(picture.state(), 1, Notation.LETTERS, "round 2 of 5");
    for (Style window : List.of(window(80, 24), window(80, 50), window(120, 40))) {
      view = new GameView(scene, window, moves::add, () -> nanos);
      assertThat(screen().getFirst()).contains("round 2 of 5");
    }
  }

  private void theOtherPlays(int row, int col) {
    Effect mark = new Effect.Marked(row, col, "O");
    picture.update(
        new Event.Moved(picture.state().ply() + 2, 2, mark, 1, picture.state().clocks()));
    view.show(scene(), true);
  }

  private void press(Key... keys) {
    List.of(keys).forEach(key -> view.press(key, false));
  }

  private List<String> screen() {
    return view.lines(PROMPT).stream().map(AttributedString::toString).toList();
  }

  private void clickOn(String text, int right) {
    List<String> screen = screen();
    String line = screen.stream().filter(each -> each.contains(text)).findFirst().orElseThrow();
    view.click(line.indexOf(text) + right, screen.indexOf(line));
  }

  @Test
  void arrowsAndEnterMakeOneMoveHoweverOftenEnterIsPressed() {
    start(empty(3));
    press(Key.UP, Key.UP, Key.UP, Key.RIGHT);
    assertThat(screen().getLast()).endsWith("Enter plays C1");
    press(Key.ENTER, Key.ENTER);
    assertThat(moves).containsExactly("C1");
  }

  @Test
  void whileALineIsTypedTheKeysAreItsOwn() {
    start(empty(3));
    press(Key.UP);
    assertThat(List.of(Key.LEFT, Key.ENTER, Key.BACKSPACE)).noneMatch(key -> view.press(key, true));
    assertThat(moves).isEmpty();
  }

  @Test
  void enterNeverPlaysACellThatIsTakenOrOutOfSight() {
    start(empty(100));
    press(Key.UP);
    theOtherPlays(5, 5);
    press(Key.ENTER, Key.UP, Key.ENTER);
    assertThat(moves).isEmpty();
    press(Key.DOWN, Key.ENTER);
    assertThat(moves).containsExactly("F7");
  }

  @Test
  void aClickJustAfterTheBoardHasShiftedIsIgnored() {
    start(empty(100));
    theOtherPlays(5, 5);
    clickOn(">O", 3);
    assertThat(moves).isEmpty();
    nanos += 500_000_000;
    clickOn(">O", 3);
    assertThat(moves).containsExactly("G6");
  }

  @Test
  void aCardIsChosenBeforeItsCellAndCanBePutBack() {
    start(cards());
    press(Key.RIGHT, Key.ENTER, Key.BACKSPACE, Key.RIGHT, Key.ENTER, Key.LEFT, Key.ENTER);
    assertThat(moves).containsExactly("Fox A1");
  }

  @Test
  void aHintIsPlayedByEnter() {
    start(cards());
    view.pointAt(new CardPlay("Fox", 0, 2));
    press(Key.ENTER);
    assertThat(moves).containsExactly("Fox C1");
  }

  @Test
  void aWideNameGivesWayToTheCellAndToWhatIsAsked() {
    start(empty(15));
    theOtherPlays(8, 7);
    picture.update(new Event.Presence(2, false, 1000L));
    picture.update(new Event.Offered(Offer.DRAW, 2));
    view.show(scene(), true);
    for (int width = 59; width <= 62; width++) {
      view.resize(window(width, 20));
      assertThat(String.join("\n", screen()))
          .contains("… plays H9", "… (away)")
          .endsWith("yes or no.");
    }
  }

  @Test
  void onlyOnesOwnCardsCanBeClicked() {
    start(cards());
    clickOn("2 Bee", 0);
    clickOn("r 0", -4);
    assertThat(screen().getLast()).endsWith("Choose a card first");
    clickOn("2 Fox", 0);
    clickOn("r 0", -4);
    assertThat(moves).containsExactly("Fox C1");
  }

  @Test
  void theClockOfThePlayerToMoveRunsAndIsMarkedWhenShort() {
    start(empty(3));
    assertThat(view.passTime(900)).isFalse();
    assertThat(view.passTime(51_500)).isTrue();
    assertThat(screen().getFirst()).contains("> X 0:09! Ann (you)", "O 1:00 ");
  }

  @Test
  void aLongAnswerCoversTheBoardUntilAMoveButChatNeverDoes() {
    start(empty(19));
    List<String> lines = IntStream.range(0, 50).mapToObj(i -> "line " + i).toList();
    lines.forEach(view.log::add);
    assertThat(String.join("\n", screen())).contains("r 18", "line 49", "PgUp");
    view.log.addAnswer(lines);
    assertThat(screen()).contains("line 0", "line 20");
    press(Key.ENTER);
    assertThat(screen()).contains("line 21", "line 41");
    theOtherPlays(0, 0);
    assertThat(String.join("\n", screen())).contains(">O", "r 18");
  }

  @Test
  void aLongMessageIsBrokenBetweenWordsAndItsRestIsIndented() {
    assertThat(Wrapping.wrap("<Bo> so Ann resigns. 象棋象棋象棋象棋", 12))
        .containsExactly("<Bo> so Ann", "  resigns.", "  象棋象棋象", "  棋象棋");
  }

  @Test
  void whateverHappensInWhateverWindowThePromptIsInIt() {
    Random random = new Random(16);
    List<Key> keys = List.of(Key.values());
    for (int game = 0; game < 60; game++) {
      start(game % 3 == 0 ? cards() : empty(random.nextInt(3, 101)));
      Style window = window(80, 24);
      for (int step = 0; step < 60; step++) {
        switch (random.nextInt(6)) {
          case 0 -> {
            window = window(random.nextInt(1, 130), random.nextInt(1, 40));
            view.resize(window);
          }
          case 1 -> view.click(random.nextInt(130), random.nextInt(40));
          case 2 -> view.log.addAnswer(List.of("🎲 wide 象 ".repeat(random.nextInt(40))));
          default -> press(keys.get(random.nextInt(keys.size())));
        }
        nanos += 300_000_000;
        int width = window.width();
        InputLine typed = new InputLine("> ", "象x".repeat(random.nextInt(90)) + "$", "");
        assertThat(view.lines(typed))
            .hasSizeBetween(1, window.height())
            .allMatch(line -> line.columnLength() <= width);
        if (width > 4) {
          assertThat(view.lines(typed).getLast().toString()).endsWith("$");
        }
        assertThat(view.lastWords()).hasSizeLessThanOrEqualTo(Math.max(12, window.height()));
      }
    }
  }
}
