package nmk.protocol.message;

/** A cell, counted from 0 at the top left. In K in a row it is the whole move. */
public record Cell(int row, int col) implements Play {}
