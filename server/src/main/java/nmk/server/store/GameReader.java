package nmk.server.store;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import nmk.protocol.message.Event;
import nmk.server.room.SavedRoom;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Looks up finished games, on a thread and a connection of its own, so that no commit waits. */
final class GameReader implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(GameReader.class);

  private final Worker worker = new Worker("store-reader");
  private final Database database;
  private final Sql sql;

  GameReader(Database database) {
    this.database = database;
    this.sql = new Sql(database::connect);
  }

  CompletableFuture<Optional<SavedRoom>> game(String room, @Nullable Integer number) {
    String query =
        "SELECT packed FROM games WHERE room = ? AND number BETWEEN ? AND ?"
            + " ORDER BY number DESC LIMIT 1";
    int lowest = requireNonNullElse(number, 1);
    int highest = requireNonNullElse(number, Integer.MAX_VALUE);
    return ask(
        () ->
            sql.read(query, row -> row.getBytes(1), room, lowest, highest).stream()
                .findFirst()
                .map(Packer::game));
  }

  CompletableFuture<Event.Games> history(@Nullable Long after) {
    String query = "SELECT id, packed FROM games WHERE listed AND id < ? ORDER BY id DESC LIMIT ?";
    long below = requireNonNullElse(after, Long.MAX_VALUE);
    Sql.Row<Numbered> numbered = row -> new Numbered(row.getLong(1), row.getBytes(2));
    return ask(() -> Numbered.page(sql.read(query, numbered, below, Numbered.PAGE_AND_ONE)));
  }

  private <T> CompletableFuture<T> ask(Callable<T> question) {
    CompletableFuture<T> answer = new CompletableFuture<>();
    Runnable read =
        () -> {
          try {
            answer.complete(question.call());
          } catch (Exception e) {
            LOG.warn("Cannot read {}: {}", database.name(), e.getMessage());
            answer.completeExceptionally(e);
          }
        };
    if (!worker.offer(read)) {
      answer.completeExceptionally(new IllegalStateException("the store is closed"));
    }
    return answer;
  }

  @Override
  public void close() {
    worker.close();
    sql.close();
  }
}
