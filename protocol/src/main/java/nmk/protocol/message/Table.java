package nmk.protocol.message;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of the event that tells how a tournament stands. */
public final class Table {
  private Table() {}

  public enum Stage {
    OPEN,
    PLAYING,
    OVER
  }

  /** Why an entrant is not being paired. */
  public enum Absence {
    /** It has missed a game, and is paired again once it is back. */
    AWAY,
    WITHDRAWN,
    REMOVED
  }

  /**
   * Entrants who are level in points and in both tie-breaks share a rank.
   *
   * @param offline true if one who would be paired is known to have no connection
   */
  public record Row(
      int rank,
      String name,
      double points,
      double buchholz,
      @WireName("sonneborn_berger") double sonnebornBerger,
      @Nullable Absence absent,
      @Nullable Boolean registered,
      @Nullable Boolean offline) {}

  /**
   * One game.
   *
   * @param room left out if the game was forfeited before it began
   * @param names the starter first
   * @param winner 1 or 2 by the order of the names, or 0. It is left out while the game runs.
   * @param forfeit true if it was not played out. With the winner 0, neither has got a point.
   */
  public record Pair(
      int round,
      @Nullable String room,
      List<String> names,
      @Nullable Integer winner,
      @Nullable Boolean forfeit) {}

  public record Bye(int round, String name) {}
}
