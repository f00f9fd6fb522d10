package nmk.server.store.archive;

import java.util.List;
import java.util.Objects;
import nmk.protocol.message.Event;
import nmk.protocol.message.PastGame;
import org.jspecify.annotations.Nullable;

/** A game's place in the order of finishing, and its listing unless it is damaged. */
public record HistoryRow(long id, @Nullable PastGame listing) {
  /** One more than fits on a page, to learn whether another follows. */
  public static final int PAGE_AND_ONE = Event.PAGE + 1;

  public static Event.Games page(List<HistoryRow> newestFirst) {
    List<PastGame> games =
        newestFirst.stream()
            .limit(Event.PAGE)
            .map(HistoryRow::listing)
            .filter(Objects::nonNull)
            .toList();
    boolean more = newestFirst.size() > Event.PAGE;
    return new Event.Games(games, more ? newestFirst.get(Event.PAGE - 1).id : null);
  }
}
