package nmk.server.store.club;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import nmk.server.store.sql.DatabaseReader;
import nmk.server.store.sql.DatabaseReader.Question;
import nmk.server.store.sql.DatabaseWriter;

/** Goes by the store's own threads, between the rooms' commits and the archive's reads. */
public record SharedAccess(DatabaseWriter writer, DatabaseReader reader) implements Access {
  @Override
  public <T> CompletableFuture<T> read(Question<T> question) {
    return reader.ask(sql -> Access.inTransaction(sql, question));
  }

  @Override
  public <T> CompletableFuture<T> write(Question<T> question) {
    CompletableFuture<T> answer = new CompletableFuture<>();
    Runnable fail = () -> answer.completeExceptionally(new IllegalStateException("not written"));
    Runnable job =
        () -> {
          List<T> result = new ArrayList<>();
          if (writer.attempt(() -> result.add(question.ask(writer.sql)))) {
            answer.complete(result.getFirst());
          } else {
            fail.run();
          }
        };
    if (!writer.offer(job)) {
      fail.run();
    }
    return answer;
  }
}
