package nmk.protocol.text;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Gatherers;
import nmk.protocol.board.Notation;
import nmk.protocol.message.Event;
import nmk.protocol.message.Outlook;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Slip;

/**
 * Puts a review and an analysis into lines of text. Cells have letters, as in the server's reasons.
 */
record ReviewSentences(Setup setup) {
  private static final int MOVES_OF_A_LINE = 6;
  private static final int WIDEST_CHART = 70;
  private static final int LABEL_WIDTH = "Blue |".length();

  /** Each side's half of the chart has so many rows. */
  private static final int ROWS = 3;

  /** The side that makes the move with this number. */
  String side(int ply) {
    boolean cards = setup instanceof Setup.Trios;
    return ply % 2 == 1 ? (cards ? "Red" : "X") : (cards ? "Blue" : "O");
  }

  /** How the game stands, told for the side that makes the move with this number. */
  String standing(Outlook forStarter, int ply) {
    Outlook own = forStarter.turnedAt(ply - 1);
    Integer winsIn = own.winsIn();
    Integer margin = own.margin();
    if (winsIn != null) {
      return side(winsIn > 0 ? ply : ply + 1) + " wins in " + Math.abs(winsIn);
    }
    if (margin != null) {
      return margin == 0
          ? "a draw"
          : side(margin > 0 ? ply : ply + 1) + " wins by " + Math.abs(margin) + " cards";
    }
    return Math.round(100 * own.chance()) + "% for " + side(ply);
  }

  /** A line of play that begins with the move of this number. */
  String line(Outlook forStarter, int ply) {
    List<String> moves =
        forStarter.line().stream().limit(MOVES_OF_A_LINE).map(Notation.LETTERS::spell).toList();
    String rest = String.join(", ", moves.subList(1, moves.size()));
    return "%s (%s)%s"
        .formatted(
            moves.getFirst(),
            standing(forStarter, ply),
            rest.isEmpty() ? "" : ", and then " + rest);
  }

  /** One move, and what is wrong with it. */
  String verdict(Event.Reviewed move) {
    String played =
        move.ply() + ". " + side(move.ply()) + " " + Notation.LETTERS.spell(move.after().move());
    Slip slip = move.mark();
    Outlook better = move.better();
    return slip == null || better == null
        ? played + " (" + standing(move.after(), move.ply()) + ")"
        : "%s is %s. %s Better is %s."
            .formatted(played, name(slip), move.reason(), line(better, move.ply()));
  }

  private static String name(Slip slip) {
    return switch (slip) {
      case INACCURACY -> "an inaccuracy";
      case MISTAKE -> "a mistake";
      case BLUNDER -> "a blunder";
    };
  }

  /** The chart, and each marked move. {@code moves} are in the order of play. */
  List<String> report(List<Event.Reviewed> moves, int width) {
    List<String> lines = new ArrayList<>(chart(moves, width));
    List<Event.Reviewed> marked = moves.stream().filter(move -> move.mark() != null).toList();
    for (Event.Reviewed move : marked) {
      lines.add(verdict(move));
    }
    if (marked.isEmpty()) {
      lines.add("The computer finds no fault with any move.");
    }
    return lines;
  }

  /**
   * A column for each move, or for a few in a long game, with a bar towards the side that leads.
   */
  private List<String> chart(List<Event.Reviewed> moves, int width) {
    int room = Math.clamp(width - LABEL_WIDTH - 1L, 1, WIDEST_CHART);
    List<List<Event.Reviewed>> columns =
        moves.stream().gather(Gatherers.windowFixed(Math.ceilDiv(moves.size(), room))).toList();
    List<String> lines = new ArrayList<>(List.of("The winning chance, move by move:"));
    for (int row = ROWS; row >= -ROWS; row--) {
      StringBuilder bars = new StringBuilder();
      for (List<Event.Reviewed> column : columns) {
        long height = Math.round((column.getLast().after().chance() - 0.5) * 2 * ROWS);
        bars.append(row == 0 ? '-' : height * row >= (long) row * row ? '#' : ' ');
      }
      String label = row == ROWS ? side(1) : row == -ROWS ? side(2) : row == 0 ? "50%" : "";
      lines.add("%4s |%s".formatted(label, bars).stripTrailing());
    }
    String marks =
        columns.stream()
            .map(column -> column.stream().anyMatch(move -> move.mark() != null) ? "?" : " ")
            .collect(joining());
    lines.add((" ".repeat(LABEL_WIDTH) + marks).stripTrailing());
    return lines;
  }
}
