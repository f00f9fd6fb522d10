package nmk.server.ai.nmk;

import java.util.List;
import nmk.protocol.message.Cell;

/**
 * What a search has found.
 *
 * @param line the play that it expects, from the best move on; never empty
 * @param endsIn n if the side to move wins with its nth move from here, -n if it loses to the other
 *     side's nth, and 0 if the search sees no end
 * @param nodes the positions visited
 */
public record Analysis(List<Cell> line, int endsIn, long nodes) {
  public Cell best() {
    return line.getFirst();
  }
}
