package nmk.server.store;

import java.util.List;
import nmk.protocol.message.Event;
import nmk.protocol.message.PastGame;

/** A packed game, and its place in the order of finishing. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
record Numbered(long id, byte[] packed) {
  /** One more than fits on a page, to learn whether another follows. */
  static final int PAGE_AND_ONE = Event.PAGE + 1;

  /** What a game takes besides its packed bytes: its row or its objects, and its indexes. */
  static final int OVERHEAD_BYTES = 128;

  static Event.Games page(List<Numbered> newestFirst) {
    List<PastGame> games =
        newestFirst.stream().limit(Event.PAGE).map(game -> Packer.listing(game.packed)).toList();
    boolean more = newestFirst.size() > Event.PAGE;
    return new Event.Games(games, more ? newestFirst.get(Event.PAGE - 1).id : null);
  }
}
