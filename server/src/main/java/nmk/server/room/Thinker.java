package nmk.server.room;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import nmk.protocol.message.Play;
import nmk.protocol.message.Settings;
import org.jspecify.annotations.Nullable;

/** A room's line to the computer: one search at a time, whose answer counts only while wanted. */
final class Thinker {
  private final Services services;
  private @Nullable CompletableFuture<Play> search;

  Thinker(Services services) {
    this.services = services;
  }

  boolean isThinking() {
    return search != null;
  }

  /** {@code answer} gets null if the search failed. */
  void think(Table table, Executor inTurn, Consumer<@Nullable Play> answer) {
    Settings settings = table.sitting().settings();
    Long seed = settings.seed() == null ? null : settings.seed() + table.sitting().game() - 1;
    CompletableFuture<Play> asked =
        services.computer().choose(table.position(), settings.level(), settings.think(), seed);
    search = asked;
    var unused =
        asked.whenCompleteAsync(
            (play, failure) -> {
              if (asked == search) {
                search = null;
                answer.accept(play);
              }
            },
            work -> services.thread().execute(() -> inTurn.execute(work)));
  }

  void cancel() {
    if (search != null) {
      search.cancel(false);
      search = null;
    }
  }
}
