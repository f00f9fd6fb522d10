package nmk.server.ai;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** The threads that have nothing else to do. */
public interface Crew {
  Crew NOBODY = work -> {};

  /** Starts the work on each of them. It must end soon after the test that it is given holds. */
  void enlist(Consumer<BooleanSupplier> work);
}
