package nmk.protocol.message;

/** A move of Three Trios: a card from the mover's hand, by name, and its cell. */
public record CardPlay(String card, int row, int col) implements Play {}
