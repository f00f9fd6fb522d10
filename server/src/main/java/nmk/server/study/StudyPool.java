package nmk.server.study;

import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Request;
import nmk.server.lobby.Coach;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Gives each study a thread, which works only while a core is spare. */
public final class StudyPool implements Coach {
  private static final Logger LOG = LoggerFactory.getLogger("nmk");

  /** A study keeps its search while it waits: up to 2 MiB on the largest board. */
  private static final long HEAP_BYTES_A_STUDY = 8 << 20;

  private static final int MOST_STUDIES = 128;

  private final Tutor tutor;
  private final SpareCores cores;

  /** {@code searches} is how many of the games' searches run or wait. */
  public StudyPool(Tutor tutor, int cores, IntSupplier searches) {
    this.tutor = tutor;
    this.cores = new SpareCores(cores, searches);
  }

  @Override
  public int capacity() {
    return Math.clamp(Runtime.getRuntime().maxMemory() / HEAP_BYTES_A_STUDY, 2, MOST_STUDIES);
  }

  @Override
  public Runnable begin(Request.Study request, Consumer<Event> events) {
    // Not a virtual thread: one that searches would keep the others from taking their turn.
    return Thread.ofPlatform().daemon().name("study").start(() -> run(request, events))::interrupt;
  }

  private void run(Request.Study request, Consumer<Event> events) {
    try (SpareCores.Share share = cores.new Share()) {
      if (!share.mustStop()) {
        tutor.answer(request, events, share::mustStop);
      }
    } catch (CancellationException _) {
      // Nobody is listening any more.
    } catch (RuntimeException | OutOfMemoryError e) {
      LOG.error("A study failed", e);
      events.accept(new Event.Refused(ErrorCode.UNAVAILABLE, "The computer has failed at that."));
    }
  }
}
