package nmk.server.journal;

import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The entries of tournaments. Answers may come on any thread, and fail if the store does. */
public interface TournamentLog {
  /** All after the first {@code known}. */
  CompletableFuture<List<TournamentEntry>> read(String code, int known);

  /** Writes nothing, and says so, unless the tournament has just {@code known} entries. */
  CompletableFuture<Boolean> append(String code, int known, List<TournamentEntry> entries);
}
