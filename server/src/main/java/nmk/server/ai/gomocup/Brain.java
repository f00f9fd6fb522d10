package nmk.server.ai.gomocup;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Size;
import nmk.server.ai.Effort;
import nmk.server.ai.nmk.NmkOpponent;
import nmk.server.ai.nmk.eval.Weights;
import nmk.server.game.nmk.Mark;
import nmk.server.game.nmk.Position;
import nmk.server.game.nmk.Swap2;
import org.jspecify.annotations.Nullable;

/** The computer as a Gomocup engine. A command that it refuses changes nothing. */
public final class Brain {
  private final double level;
  private final Weights weights;
  private final String version;
  private final Terms terms = new Terms();
  private Duration warmUp;
  private int tableMiB = 1;
  private NmkOpponent engine;
  private @Nullable Stones stones;
  private BooleanSupplier askedToStop = () -> false;

  /** The first {@code START} is answered only after {@code warmUp}, which is not a move's time. */
  public Brain(double level, Weights weights, String version, Duration warmUp) {
    this.level = level;
    this.version = version;
    this.weights = weights;
    this.warmUp = warmUp;
    engine = newEngine();
  }

  /** Answers commands until {@code END} or the end of the input. */
  public void serve(Reader commands, PrintWriter out) throws IOException {
    BufferedReader in = new BufferedReader(commands);
    askedToStop = () -> terms.isYixin() && Yixin.asksToStop(in);
    for (String line = Wire.readLine(in); line != null; line = Wire.readLine(in)) {
      String command = Wire.firstWord(line);
      String argument = Wire.afterFirstWord(line);
      if (command.equals("END")) {
        return;
      } else if (command.equals("INFO")) {
        terms.tell(Wire.firstWord(argument), Wire.afterFirstWord(argument));
      } else {
        answer(command, argument, in).ifPresent(out::println);
        out.flush();
      }
    }
  }

  private Optional<String> answer(String command, String argument, Reader in) throws IOException {
    try {
      return command.startsWith("YX")
          ? answerYixin(command, in)
          : Optional.of(answerGomocup(command, argument, in));
    } catch (Refusal refusal) {
      return Optional.of("ERROR " + refusal.getMessage());
    }
  }

  private String answerGomocup(String command, String argument, Reader in)
      throws IOException, Refusal {
    long asked = System.nanoTime();
    return switch (command) {
      case "START" -> startWithSides(argument.split("\\s+", 2));
      case "RECTSTART" -> start(argument);
      case "RESTART" -> newGame(stones().size());
      case "BEGIN" -> move(stones().copy(), asked);
      case "TURN" -> move(after(cell(argument)), asked);
      case "BOARD" -> move(board(untilDone(in)), asked);
      case "TAKEBACK" -> takeBack(cell(argument));
      case "ABOUT" -> "name=\"nmk\", version=\"" + version + "\"";
      case "SWAP2BOARD" -> swap2(untilDone(in), asked);
      default -> unknown(command);
    };
  }

  private Optional<String> answerYixin(String command, Reader in) throws IOException, Refusal {
    terms.meetYixin();
    switch (command) {
      case "YXBOARD" -> stones = beforeTheirMove(untilDone(in));
      case "YXSHOWFORBID" -> {
        return Optional.of(Yixin.forbidden(forbiddenToOpponent()));
      }
      default -> {
        if (Yixin.hasLines(command)) {
          untilDone(in);
        }
        if (!Yixin.WITHOUT_EFFECT.contains(command)) {
          return Optional.of(unknown(command));
        }
      }
    }
    return Optional.empty();
  }

  private static String unknown(String command) {
    return "UNKNOWN command " + Printable.quote(command);
  }

  /** No move is asked for, so the last stone counts as the brain's, whatever its line says. */
  private Stones beforeTheirMove(List<String> lines) throws Refusal {
    List<Cell> cells = new ArrayList<>();
    for (String line : lines) {
      cells.add(cell(line.replaceFirst("(,[^,]*),\\s*[12]$", "$1")));
    }
    return Stones.inTurn(stones().size(), cells, cells.size() % 2 == 0 ? Mark.O : Mark.X);
  }

  private List<Cell> forbiddenToOpponent() throws Refusal {
    Stones theirs = stones().swapped();
    Rules rules = terms.rules();
    try {
      return Objects.requireNonNullElse(theirs.position(rules).forbiddenPoints(), List.of());
    } catch (Refusal opponentCannotMove) {
      return List.of();
    }
  }

  /** Yixin-Board gives the width and the height, and then names each cell by its row first. */
  private String startWithSides(String[] sides) throws Refusal {
    if (sides.length == 2) {
      terms.meetYixin();
    }
    return start(sides[sides.length - 1] + "," + sides[0]);
  }

  private String start(String widthAndHeight) throws Refusal {
    Size size;
    try {
      Cell corner = Wire.cell(widthAndHeight).orElseThrow(IllegalArgumentException::new);
      size = new Size(corner.row(), corner.col(), Wire.K);
    } catch (IllegalArgumentException _) {
      throw new Refusal(
          "a side must be from 1 to " + Size.MAX_SIDE + ", and the longer at least " + Wire.K);
    }
    // The rule may be told only after this, so the two usual ones are made ready.
    WarmUp.play(engine, Position.empty(size, Rules.EXACT), level, warmUp.dividedBy(4));
    WarmUp.play(engine, Position.empty(size, Rules.FREE), level, warmUp);
    warmUp = Duration.ZERO;
    return newGame(size);
  }

  private String newGame(Size size) {
    if (stones != null) {
      terms.newGame();
    }
    stones = new Stones(size);
    return "OK";
  }

  private String takeBack(Cell cell) throws Refusal {
    stones().remove(cell);
    return "OK";
  }

  private Stones after(Cell theirMove) throws Refusal {
    Stones next = stones().copy();
    next.put(theirMove, false);
    return next;
  }

  private Stones board(List<String> lines) throws Refusal {
    Stones next = new Stones(stones().size());
    for (String line : lines) {
      int comma = line.lastIndexOf(',');
      String field = line.substring(comma + 1).strip();
      boolean own = field.equals(String.valueOf(Wire.OWN_STONE));
      if (comma < 0 || !(own || field.equals(String.valueOf(Wire.OTHER_STONE)))) {
        throw new Refusal("expected x,y,1 or x,y,2, not " + Printable.quote(line));
      }
      next.put(cell(line.substring(0, comma)), own);
    }
    return next;
  }

  private String move(Stones next, long asked) throws Refusal {
    Position position = next.position(terms.rules());
    Effort effort = effort(asked);
    Cell cell = engine.choose(position, effort);
    next.put(cell, true);
    stones = next;
    terms.spend(millisSince(asked) + 1);
    return Wire.spell(cell);
  }

  /** The lines are the stones in the order of play. */
  private String swap2(List<String> lines, long asked) throws Refusal {
    if (!List.of(0, Swap2.FIRST_CHOICE, Swap2.SECOND_CHOICE).contains(lines.size())) {
      throw new Refusal("SWAP2BOARD takes 0, 3 or 5 stones, not " + lines.size());
    }
    List<Cell> cells = new ArrayList<>();
    for (String line : lines) {
      cells.add(cell(line));
    }
    Size size = stones().size();
    Position position = Stones.inTurn(size, cells, Mark.O).position(terms.rules());
    Effort effort = effort(asked);
    // The opening's searches take all the time that they get, so they get a usual move's.
    int usual = (int) Math.ceil(effort.thinkMillis() * Math.min(1, effort.usualShare()));
    List<Cell> placed =
        engine.swap2Turn(
            position, effort.withThinkMillis(Math.max(1, usual)).withUsualShare(Effort.WHOLE_TIME));
    cells.addAll(placed);
    // After its three stones it counts as X: a manager sends TURN only if that stays so.
    stones = Stones.inTurn(size, cells, placed.size() == 1 ? Mark.O : Mark.X);
    terms.spend(millisSince(asked) + 1);
    return placed.isEmpty() ? Wire.SWAP : Wire.spell(placed);
  }

  /** Also fits the engine's table to the terms. */
  private Effort effort(long asked) throws Refusal {
    int wantedMiB = terms.tableMiB(tableMiB);
    if (wantedMiB != tableMiB) {
      tableMiB = wantedMiB;
      engine = newEngine();
    }
    int think = (int) Math.max(1, terms.thinkMillis() - millisSince(asked));
    return new Effort(level, think, null, askedToStop).withUsualShare(terms.usualShare());
  }

  private NmkOpponent newEngine() {
    return new NmkOpponent(tableMiB, () -> weights);
  }

  private Stones stones() throws Refusal {
    if (stones == null) {
      throw new Refusal("START must come first");
    }
    return stones;
  }

  private static List<String> untilDone(Reader in) throws IOException, Refusal {
    List<String> lines = new ArrayList<>();
    for (String line = Wire.readLine(in); line != null; line = Wire.readLine(in)) {
      if (line.equalsIgnoreCase("DONE")) {
        return lines;
      }
      // One more than any board holds is enough to have it refused.
      if (lines.size() <= Size.MAX_SIDE * Size.MAX_SIDE) {
        lines.add(line);
      }
    }
    throw new Refusal("DONE is missing");
  }

  private static Cell cell(String text) throws Refusal {
    return Wire.cell(text)
        .orElseThrow(() -> new Refusal("expected x,y, not " + Printable.quote(text)));
  }

  private static long millisSince(long nanos) {
    return NANOSECONDS.toMillis(System.nanoTime() - nanos);
  }
}
