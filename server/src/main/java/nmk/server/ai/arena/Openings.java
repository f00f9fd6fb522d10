package nmk.server.ai.arena;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import nmk.protocol.message.Cell;

/** A match's openings. Each is fetched when it is first needed, since a match may stop early. */
public final class Openings {
  private final Iterator<List<Cell>> source;
  private final List<List<Cell>> fetched = new ArrayList<>();

  /** With none at all, games begin on the empty board. */
  public Openings(Iterator<List<Cell>> source) {
    this.source = source;
  }

  /** After the last opening they start again. */
  synchronized List<Cell> forPair(int index) {
    while (fetched.size() <= index && source.hasNext()) {
      fetched.add(source.next());
    }
    return fetched.isEmpty() ? List.of() : fetched.get(index % fetched.size());
  }

  /** How many different ones so many pairs of games have had. */
  public synchronized int usedBy(int pairs) {
    return Math.min(pairs, Math.max(1, fetched.size()));
  }
}
