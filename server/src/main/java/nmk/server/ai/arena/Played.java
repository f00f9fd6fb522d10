package nmk.server.ai.arena;

import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import nmk.protocol.message.Cell;

/**
 * A game of a match, numbered from 1.
 *
 * @param nanos the time that each side's moves took
 * @param moves with those of the opening, and without one that was a fault
 */
public record Played(
    int number,
    Outcome outcome,
    Map<Side, LongSummaryStatistics> nanos,
    Side playsX,
    List<Cell> moves) {}
