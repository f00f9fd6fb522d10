package nmk.protocol.text;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import nmk.protocol.board.Notation;
import nmk.protocol.message.Event;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Levels;
import nmk.protocol.message.Outlook;
import nmk.protocol.message.Play;
import nmk.protocol.message.Player;
import nmk.protocol.message.Request;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Transcript;

/** Goes through a game with the computer's verdicts. Other moves can be tried at any point. */
final class ReviewLesson implements Lesson {
  private static final List<String> HELP =
      List.of(
          "Enter or n, b        the next move; one move back",
          "12                   the position after that many moves",
          "m                    the next marked move",
          "try                  look for a better move than this marked one",
          "a move, such as B2   make it, for either side",
          "best                 show the best three moves in each position, or stop that",
          "play [LEVEL]         play on from here against the computer",
          "report               the chart and the marked moves",
          "q                    end the review");

  private static final int LINES = 3;
  private static final int MILLIS_ON_A_FULL_SCREEN = 3000;
  private static final int MILLIS_WHILE_INPUT_WAITS = 1000;

  private final StudyBoard board;
  private final Narrator narrator;
  private final Consumer<Request.Create> playOn;
  private final Request.Review review;
  private final List<String> names;
  private final TreeMap<Integer, Event.Reviewed> verdicts = new TreeMap<>();

  /** The game's moves, without a foul that may end it. */
  private final Transcript game;

  /** What is on the board: the game's first moves, and then perhaps the person's own. */
  private Transcript shown;

  /** The person's own moves as far as they have gone, which stepping back does not forget. */
  private Transcript ownLine;

  private List<Outlook> best = List.of();
  private boolean reviewing;
  private boolean showsBest;
  private boolean trying;

  ReviewLesson(
      StudyBoard board, Narrator narrator, GameRecord record, Consumer<Request.Create> playOn) {
    this.board = board;
    this.narrator = narrator;
    this.playOn = playOn;
    review = Request.Review.of(record);
    game = review.game().upTo(record.legalMoves());
    shown = game;
    ownLine = game;
    names =
        record.players().stream()
            .sorted(Comparator.comparing(player -> !List.of("X", "R").contains(player.symbol())))
            .map(Player::name)
            .toList();
  }

  @Override
  public void begin() {
    if (game.moves().isEmpty()) {
      showsBest = true;
      narrator.say("Make moves for both sides. b goes back, help lists the rest, and q quits.");
      show(game);
    } else {
      board.show(game, names, this::review);
    }
  }

  private void review() {
    narrator.say("Reviewing " + Sentences.count(game.moves().size(), "move") + "...");
    reviewing = true;
    board.follow(
        review,
        event -> verdicts.put(((Event.Reviewed) event).ply(), (Event.Reviewed) event),
        () -> {
          reviewing = false;
          report();
        });
  }

  private void report() {
    List<String> lines =
        new ArrayList<>(
            verdicts.isEmpty()
                ? List.of("There is no game to report on.")
                : words().report(List.copyOf(verdicts.values()), narrator.style().width()));
    boolean hasMarks = verdicts.values().stream().anyMatch(move -> move.mark() != null);
    lines.add(
        (hasMarks ? "Type m for the next marked move" : "Type b to go back")
            + ", a move to try it, help for more, or q to quit.");
    narrator.sayAtLength(lines);
  }

  @Override
  public String prompt() {
    if (reviewing && board.isWorking()) {
      return "reviewed " + verdicts.size() + " of " + game.moves().size() + " : ";
    }
    if (trying) {
      return "a better move for " + words().side(ply() + 1) + " : ";
    }
    String place = isInTheGame() ? "move " + ply() + " of " + game.moves().size() : "move " + ply();
    if (best.isEmpty() || !board.isWorking()) {
      return place + " : ";
    }
    return best.stream()
        .map(line ->
            Notation.LETTERS.spell(line.move())
                + " "
                + Math.round(100 * line.turnedAt(ply()).chance())
                + "%")
        .collect(joining(", ", "", " : "));
  }

  @Override
  public boolean isBusy() {
    return reviewing && board.isWorking();
  }

  @Override
  public void hear(Typed typed) {
    Optional<Play> move = board.parseMove(typed.line());
    boolean playsCard = board.picture().filter(seen -> seen.playsCard(typed.line())).isPresent();
    if (playsCard || !command(typed)) {
      move.ifPresentOrElse(
          trying ? this::attempt : play -> show(shown.then(play)),
          () -> narrator.say("That is no move or command here. Type help, or q to quit."));
    }
  }

  private boolean command(Typed typed) {
    switch (typed.word()) {
      case "", "n", "next" -> forward();
      case "b", "back" -> back();
      case "m" -> nextMarked();
      case "try" -> tryAgain();
      case "best" -> {
        showsBest = !showsBest;
        show(shown);
      }
      case "play" -> playOn(typed.rest());
      case "yes", "no" -> narrator.say("To answer that, first type q to end the review.");
      case "report" -> report();
      case "board" -> board.draw();
      case "help", "?" -> narrator.sayAtLength(HELP);
      default -> {
        if (!typed.line().strip().matches("\\d{1,9}")) {
          return false;
        }
        Transcript line = game.moves().isEmpty() ? ownLine : game;
        show(line.upTo(Math.min(Integer.parseInt(typed.word()), line.moves().size())));
      }
    }
    return true;
  }

  private void forward() {
    if (isInTheGame() && ply() < game.moves().size()) {
      show(game.upTo(ply() + 1));
    } else if (isOn(ownLine) && ply() < ownLine.moves().size()) {
      show(ownLine.upTo(ply() + 1));
    } else {
      narrator.say("No move follows this one. Type b to go back, or q to quit.");
    }
  }

  private void back() {
    if (ply() > 0) {
      show(shown.upTo(ply() - 1));
    } else {
      narrator.say("This is the start of the game.");
    }
  }

  /** After the last one it begins again. */
  private void nextMarked() {
    Stream.concat(verdicts.tailMap(ply(), false).values().stream(), verdicts.values().stream())
        .filter(move -> move.mark() != null && move.ply() <= game.moves().size())
        .findFirst()
        .ifPresentOrElse(
            move -> show(game.upTo(move.ply())), () -> narrator.say("No move is marked."));
  }

  private void tryAgain() {
    if (verdict().map(Event.Reviewed::mark).isEmpty()) {
      narrator.say("This move is not marked. Type m to go to one that is.");
      return;
    }
    Transcript before = shown.upTo(ply() - 1);
    board.show(
        before,
        names,
        () -> {
          shown = before;
          trying = true;
          board.draw();
          narrator.say("Find a better move. Enter shows the one that was played, and the answer.");
        });
  }

  private void attempt(Play move) {
    Transcript after = shown.then(move);
    List<Event.Tried> answer = new ArrayList<>();
    board.ask(
        new Request.Try(after, /* within= */ null),
        event -> answer.add((Event.Tried) event),
        () -> {
          Event.Tried tried = answer.getFirst();
          narrator.say(tried.reason() + (tried.good() ? "" : " Try another."));
          if (tried.good()) {
            show(after);
          }
        });
  }

  private void show(Transcript position) {
    board.show(
        position,
        names,
        () -> {
          shown = position;
          ownLine = isOn(ownLine) || isInTheGame() ? ownLine : position;
          trying = false;
          best = List.of();
          board.draw();
          verdict().ifPresent(this::tell);
          Picture picture = board.picture().orElseThrow();
          Event.Over over = picture.state().result();
          if (over != null) {
            narrator.say(Sentences.outcome(over.result(), picture::name));
          } else if (showsBest || !isInTheGame()) {
            analyse();
          }
        });
  }

  private void tell(Event.Reviewed move) {
    narrator.say(words().verdict(move));
  }

  private void analyse() {
    boolean full = narrator.style().isFullScreen();
    board.follow(
        new Request.Analyze(
            shown, LINES, full ? MILLIS_ON_A_FULL_SCREEN : MILLIS_WHILE_INPUT_WAITS),
        event -> best = event instanceof Event.Analysis analysis ? analysis.lines() : best,
        () ->
            best.forEach(line ->
                narrator.say("move " + (ply() + 1) + " : " + words().line(line, ply() + 1))));
  }

  private void playOn(String level) {
    if (board.picture().filter(Picture::isMyTurn).isEmpty()) {
      narrator.say("The game is over here. Type b to go back.");
      return;
    }
    Settings settings =
        Settings.DEFAULT
            .against(
                Settings.Against.COMPUTER,
                level.isEmpty() ? Settings.DEFAULT.level() : Levels.parse(level))
            .startedBy(1 + ply() % 2);
    playOn.accept(new Request.Create(shown.setup(), settings, /* name= */ null, shown.moves()));
  }

  private Optional<Event.Reviewed> verdict() {
    return Optional.ofNullable(isInTheGame() ? verdicts.get(ply()) : null);
  }

  private boolean isInTheGame() {
    return isOn(game);
  }

  private boolean isOn(Transcript line) {
    return ply() <= line.moves().size() && line.upTo(ply()).equals(shown);
  }

  private int ply() {
    return shown.moves().size();
  }

  private ReviewSentences words() {
    return new ReviewSentences(game.setup());
  }
}
