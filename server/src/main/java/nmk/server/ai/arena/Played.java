package nmk.server.ai.arena;

import java.util.LongSummaryStatistics;
import java.util.Map;

/** A game of a match, numbered from 1, with the nanoseconds that each side's moves took. */
public record Played(int number, Outcome outcome, Map<Side, LongSummaryStatistics> nanos) {}
