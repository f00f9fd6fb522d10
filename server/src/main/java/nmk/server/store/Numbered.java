package nmk.server.store;

import java.util.List;
import java.util.Objects;
import nmk.protocol.message.Event;
import nmk.protocol.message.PastGame;
import org.jspecify.annotations.Nullable;

/** A game's place in the order of finishing, and its listing unless it is damaged. */
record Numbered(long id, @Nullable PastGame listing) {
  /** One more than fits on a page, to learn whether another follows. */
  static final int PAGE_AND_ONE = Event.PAGE + 1;

  static Event.Games page(List<Numbered> newestFirst) {
    List<PastGame> games =
        newestFirst.stream()
            .limit(Event.PAGE)
            .map(Numbered::listing)
            .filter(Objects::nonNull)
            .toList();
    boolean more = newestFirst.size() > Event.PAGE;
    return new Event.Games(games, more ? newestFirst.get(Event.PAGE - 1).id : null);
  }
}
