package nmk.server.store.club;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import nmk.server.store.sql.DatabaseReader.Question;
import nmk.server.store.sql.Sql;

/** The way to a database. Each question is one transaction, and may be answered on any thread. */
public interface Access {
  <T> CompletableFuture<T> read(Question<T> question);

  <T> CompletableFuture<T> write(Question<T> question);

  /** Asks it on the caller's thread. */
  static <T> T inTransaction(Sql sql, Question<T> question) throws SQLException {
    List<T> answer = new ArrayList<>();
    sql.transaction(() -> answer.add(question.ask(sql)));
    return answer.getFirst();
  }
}
