package nmk.server.ai.gomocup;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Size;
import nmk.server.game.nmk.Position;
import org.jspecify.annotations.Nullable;

/** Another program as a player. It is started when it is needed, and again after a fault. */
public final class Program implements Player {
  /** The protocol has no other K. */
  public static final int K = Wire.K;

  /** Starting is not a move's time, and may include loading weights or building. */
  private static final Duration PATIENCE_AT_START = Duration.ofMinutes(1);

  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|\\S+");

  private final List<String> command;
  private final int thinkMillis;
  private final Duration patience;
  private @Nullable Pipe pipe;
  private boolean knowsBoard;

  /** It hangs if it takes {@code grace} longer than {@code thinkMillis} over a move. */
  public Program(String commandLine, int thinkMillis, Duration grace) {
    this.command = WORD.matcher(commandLine).results().map(Program::unquoted).toList();
    this.thinkMillis = thinkMillis;
    this.patience = grace.plusMillis(thinkMillis);
  }

  @Override
  public void newGame(Position empty, int number) throws Fault, InterruptedException {
    knowsBoard = false;
    if (pipe != null && restarts()) {
      return;
    }
    close();
    pipe = new Pipe(command);
    Size size = empty.size();
    // The terms come first, so that acting on them is not a part of the first move's time.
    Pipe.Answer answer =
        ask(
            List.of(
                "INFO timeout_turn " + thinkMillis,
                "INFO timeout_match 0",
                "INFO time_left " + Integer.MAX_VALUE,
                "INFO rule " + Wire.RULES.get(empty.rules()),
                size.rows() == size.cols()
                    ? "START " + size.rows()
                    : "RECTSTART " + size.cols() + "," + size.rows()),
            PATIENCE_AT_START);
    if (!isOk(answer)) {
      throw refusal("the board " + size, answer);
    }
  }

  @Override
  public TimedMove move(Position position) throws Fault, InterruptedException {
    Pipe.Answer answer = ask(news(position), patience);
    knowsBoard = true;
    Duration time = answer.time();
    if (Wire.firstWord(answer.line()).equals(Wire.SUGGEST)) {
      Cell suggested = cellIn(Wire.afterFirstWord(answer.line()), answer);
      answer = ask(List.of("PLAY " + Wire.spell(suggested)), patience);
      time = time.plus(answer.time());
    }
    return new TimedMove(cellIn(answer.line(), answer), time);
  }

  private Cell cellIn(String text, Pipe.Answer answer) throws Fault {
    return Wire.cell(text).orElseThrow(() -> refusal("to move", answer));
  }

  @Override
  public TimedStones swap2(Position position) throws Fault, InterruptedException {
    List<String> lines = new ArrayList<>(List.of("SWAP2BOARD"));
    for (int number = 1; number <= position.ply(); number++) {
      lines.add(Wire.spell(position.move(number)));
    }
    lines.add("DONE");
    Pipe.Answer answer = ask(lines, patience);
    List<Cell> cells = Wire.cells(answer.line());
    if (cells.isEmpty() && !Wire.firstWord(answer.line()).equals(Wire.SWAP)) {
      throw refusal("swap2", answer);
    }
    return new TimedStones(cells, answer.time());
  }

  @Override
  public void close() {
    if (pipe != null) {
      pipe.close();
      pipe = null;
    }
  }

  /** An engine that has ended between games has lost none by it. */
  private boolean restarts() throws InterruptedException {
    try {
      return isOk(ask(List.of("RESTART"), PATIENCE_AT_START));
    } catch (Fault betweenGames) {
      return false;
    }
  }

  /** Some engines take {@code BOARD} only once a game, and only in the order of play. */
  private List<String> news(Position position) {
    if (knowsBoard) {
      return List.of("TURN " + Wire.spell(position.lastMove()));
    }
    if (position.ply() == 0) {
      return List.of("BEGIN");
    }
    List<String> lines = new ArrayList<>(List.of("BOARD"));
    for (int number = 1; number <= position.ply(); number++) {
      Cell cell = position.move(number);
      boolean own = position.at(cell) == position.toMove();
      lines.add(Wire.spell(cell) + "," + (own ? Wire.OWN_STONE : Wire.OTHER_STONE));
    }
    lines.add("DONE");
    return List.copyOf(lines);
  }

  private Pipe.Answer ask(List<String> lines, Duration wait) throws Fault, InterruptedException {
    try {
      return Objects.requireNonNull(pipe).ask(lines, wait);
    } catch (Fault fault) {
      close();
      throw fault;
    }
  }

  private Fault refusal(String what, Pipe.Answer answer) {
    close();
    return new Fault(Fault.Kind.REFUSAL, "refused " + what + ": " + answer.line());
  }

  private static boolean isOk(Pipe.Answer answer) {
    return Wire.firstWord(answer.line()).equals("OK");
  }

  private static String unquoted(MatchResult word) {
    return Objects.requireNonNullElse(
        word.group(1), Objects.requireNonNullElse(word.group(2), word.group()));
  }
}
