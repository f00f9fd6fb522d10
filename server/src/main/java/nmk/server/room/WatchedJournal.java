package nmk.server.room;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event.Refused;
import nmk.server.journal.Entry;
import nmk.server.journal.Journal;
import nmk.server.metrics.Readings;

/** A journal that knows whether it works, and finds out by itself when it works again. */
public final class WatchedJournal implements Journal {
  private static final Refused CANNOT_WRITE =
      new Refused(
          ErrorCode.UNAVAILABLE,
          "The server cannot save anything just now; its disk may be full, or its database away. Nothing is lost. Try again soon.");

  private static final Refused LOST =
      new Refused(
          ErrorCode.UNAVAILABLE,
          "A file of the server's store has been deleted or changed, so it takes no moves until its operator has seen to that.");

  private static final long PATIENCE_NANOS = 1_000_000_000;

  private final Journal journal;
  private final LongSupplier nanos;
  private final Readings.Times waits;
  private int underWay;
  private boolean answeredSinceTick;
  private long lastAnswer;
  private boolean failing;

  WatchedJournal(Journal journal, LongSupplier nanos, Readings.Times waits) {
    this.journal = journal;
    this.waits = waits;
    this.nanos = nanos;
    this.lastAnswer = nanos.getAsLong();
  }

  @Override
  public void write(String room, List<Entry> entries, Consumer<Boolean> done) {
    underWay++;
    long start = nanos.getAsLong();
    journal.write(
        room,
        entries,
        written -> {
          underWay--;
          waits.add(nanos.getAsLong() - start);
          answeredSinceTick = true;
          failing = !written;
          done.accept(written);
        });
  }

  /** What to answer when a write has failed. */
  public Refused refusal() {
    return journal.isLost() ? LOST : CANNOT_WRITE;
  }

  boolean isFailing() {
    return failing;
  }

  /** Whether a move could be written now. A write that hangs counts as one that failed. */
  public boolean tick() {
    long now = nanos.getAsLong();
    failing |= journal.isLost();
    if (answeredSinceTick || (underWay == 0 && !failing)) {
      answeredSinceTick = false;
      lastAnswer = now;
    }
    boolean silent = now - lastAnswer >= PATIENCE_NANOS;
    if (silent) {
      probe();
    }
    return !failing && !silent;
  }

  /** Finds out whether writing works, unless a write under way is about to show it. */
  public void probe() {
    if (underWay == 0) {
      write("", List.of(), written -> {});
    }
  }
}
