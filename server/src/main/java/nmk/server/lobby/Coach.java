package nmk.server.lobby;

import java.util.function.Consumer;
import nmk.protocol.message.Event;
import nmk.protocol.message.Request;

/** Works on studies somewhere else, so that the rooms' thread stays free. */
public interface Coach {
  /** How many studies it can hold at once. */
  int capacity();

  /**
   * {@code events} is called on another thread, and lastly with {@link Event.Done} or with {@link
   * Event.Refused}. Returns what ends the study early.
   */
  Runnable begin(Request.Study request, Consumer<Event> events);
}
