package nmk.server;

import java.util.concurrent.TimeUnit;
import nmk.protocol.files.Sizes;
import nmk.protocol.json.BadMessageException;
import nmk.protocol.json.Codec;
import nmk.protocol.json.Notice;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Effect;
import nmk.protocol.message.Event;
import nmk.server.game.nmk.Position;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The rules and the codec, under JMH: {@code ./mvnw -Pjmh test}. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class SpeedBenchmark {
  private static final Event MOVED = new Event.Moved(17, 1, new Effect.Marked(7, 11, "X"), 2, null);

  @State(Scope.Thread)
  public static class Board {
    @Param({"15-15-5", "100-100-5", "100-100-50"})
    public String size;

    Position position;
    Cell centre;

    @org.openjdk.jmh.annotations.Setup
    public void lay() {
      position = Position.empty(Sizes.parse(size));
      centre = new Cell(position.size().rows() / 2, position.size().cols() / 2);
    }
  }

  @Benchmark
  public Position.Status playJudgeAndUndo(Board board) {
    board.position.play(board.centre);
    Position.Status status = board.position.status();
    board.position.undo();
    return status;
  }

  @Benchmark
  public Object decodeMove() throws BadMessageException {
    return Codec.decodeRequest("{\"type\":\"move\",\"row\":7,\"col\":11}");
  }

  @Benchmark
  public byte[] encodeMoved() {
    return new Notice(MOVED, null).line();
  }
}
