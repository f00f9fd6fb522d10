package nmk.protocol.text;

import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import nmk.protocol.board.Focus;
import nmk.protocol.board.Sides;
import nmk.protocol.board.Style;
import nmk.protocol.message.Event;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Result;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Stats;
import nmk.protocol.message.Status;
import nmk.protocol.message.View;
import org.jspecify.annotations.Nullable;

/** Shows a recorded game as a spectator saw it, all at once or step by step. */
public final class Replay {
  private static final String KEYS = "Enter or n: next, b: back, a number: that move, q: quit";

  /** A sentence about the move with this number. */
  public record Remark(int ply, String sentence) {}

  private final View start;
  private final GameRecord game;
  private final Supplier<Style> style;
  private final Consumer<String> out;
  private Picture picture;
  private int ply;
  private @Nullable Remark remark;

  /** The rules must have accepted the game's moves from that start. */
  public Replay(View start, GameRecord game, Supplier<Style> style, Consumer<String> out) {
    this.start = start;
    this.game = game;
    this.style = style;
    this.out = out;
    picture = beforeAnyMove();
  }

  /** The remark stands under its move, and also where a reader who skips will see it. */
  public void add(Remark remark) {
    this.remark = remark;
  }

  /** Each position, and then the result. */
  public void showAll() {
    introduce();
    if (style.get().labels() || !picture.isBlank() || length() == 0) {
      show(0);
    }
    while (ply < length()) {
      show(ply + 1);
    }
    if (remark != null && remark.ply() < length()) {
      say(remark.sentence());
    }
  }

  /** Shows the first position. From there {@link #typed} leads on. */
  public void begin() {
    introduce();
    if (remark != null) {
      say(remark.sentence());
    }
    say(KEYS);
    show(0);
  }

  public Scene scene() {
    return new Scene(picture.state(), Seats.NONE, style.get().notation());
  }

  public String prompt() {
    return "move " + ply + " of " + length() + " : ";
  }

  /** Does what the line asks for, and tells whether the person wants to stay. */
  public boolean typed(String line) {
    String word = line.strip().toLowerCase(Locale.ROOT);
    switch (word) {
      case "q", "quit" -> {
        return false;
      }
      case "", "n", "next" -> goTo(ply + 1);
      case "b", "back" -> goTo(ply - 1);
      default -> {
        if (word.matches("\\d{1,9}")) {
          goTo(Integer.parseInt(word));
        } else {
          say(KEYS);
        }
      }
    }
    return true;
  }

  private void goTo(int target) {
    if (target < 0) {
      say("This is the start of the game.");
    } else if (target > length()) {
      say("The game ends with move " + length() + ". Type b to go back, or q to quit.");
    } else {
      show(target);
    }
  }

  private void introduce() {
    say(
        game.players().stream()
            .map(player ->
                Sentences.opening(player.name())
                    + (game.taken() == null ? " is " : " will be ")
                    + Sides.name(player.symbol())
                    + ".")
            .collect(Collectors.joining(" ")));
    RuleSentences.of(start, null, style.get().isForAPerson()).forEach(this::say);
    Sentences.presetMoves(game.opening()).ifPresent(this::say);
  }

  private void show(int target) {
    if (target < ply) {
      picture = beforeAnyMove();
      ply = 0;
    }
    game.moves().subList(ply, target).forEach(picture::update);
    ply = target;

    boolean printed = !style.get().isFullScreen();
    if (ply > 0 && printed) {
      Event.Moved last = game.moves().get(ply - 1);
      say(Sentences.plays(picture.name(last.seat()), last, style.get().notation()));
      picture.flips(style.get()).ifPresent(this::say);
    }
    if (ply > 0) {
      Swap2Sentences.choiceAfter(game.moves().get(ply - 1), game).ifPresent(this::say);
    }
    Result result = game.result();
    if (ply == length() && result != null) {
      picture.update(new Event.Over(result, Stats.NONE, null));
    }
    if (printed) {
      picture.print(style.get(), Focus.LAST_MOVE).forEach(out);
    }
    if (ply == length()) {
      say(result == null ? "The game is unfinished." : Sentences.outcome(result, picture::name));
    }
    if (remark != null && remark.ply() == ply) {
      say(remark.sentence());
    }
  }

  private Picture beforeAnyMove() {
    Event.State state =
        new Event.State(
            "",
            Status.PLAYING,
            start,
            0,
            game.opening(),
            game.settings().first(),
            game.players(),
            Stats.NONE,
            game.settings(),
            null,
            null,
            null,
            null,
            null);
    return new Picture(state, Seats.NONE);
  }

  private int length() {
    return game.moves().size();
  }

  private void say(String sentence) {
    out.accept(Printable.of(sentence));
  }
}
