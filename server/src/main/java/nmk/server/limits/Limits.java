package nmk.server.limits;

import java.time.Duration;

/**
 * What a server takes on.
 *
 * @param rate requests a second and connection; 0 lifts every limit of rate
 * @param grace how long an absent player's seat is kept
 * @param thinkMillis the longest that the computer thinks, whatever a room asks for
 */
public record Limits(
    int connections,
    int rooms,
    int connectionsPerAddress,
    int roomsPerAddress,
    int rate,
    Duration grace,
    int thinkMillis) {

  public static final Limits DEFAULT =
      new Limits(50_000, 25_000, 2000, 1000, 200, Duration.ofMinutes(5), 30_000);

  /** For a server that only its owner uses. */
  public static final Limits LOCAL =
      new Limits(
          DEFAULT.connections(),
          DEFAULT.rooms(),
          DEFAULT.connections(),
          DEFAULT.rooms(),
          0,
          DEFAULT.grace(),
          Integer.MAX_VALUE);
}
