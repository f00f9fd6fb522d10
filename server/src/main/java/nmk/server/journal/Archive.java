package nmk.server.journal;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import nmk.protocol.message.Event;
import org.jspecify.annotations.Nullable;

/** The finished games. Answers may come on any thread, and fail if the store cannot be read. */
public interface Archive {
  /** That game of the room, or its last finished one if {@code number} is null. */
  CompletableFuture<Optional<SavedRoom>> game(String room, @Nullable Integer number);

  /** A page of public games, newest first. */
  CompletableFuture<Event.Games> history(@Nullable Long after);

  /** Whether the games of rooms opened from this address take all the space that one may. */
  boolean isFullFor(String origin);
}
