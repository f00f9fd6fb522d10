package nmk.protocol.message;

import java.util.List;

/** A position, as it is drawn. */
public sealed interface View {
  /** A string for each row, with a character for each cell. */
  List<String> board();

  record Nmk(@Flat Size size, List<String> board) implements View {}
}
