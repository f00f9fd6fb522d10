package nmk.server.ai.nmk.search;

/** A cell of the grid, and what a move there is worth to the side that makes it. */
public record ScoredMove(int move, int score) {}
