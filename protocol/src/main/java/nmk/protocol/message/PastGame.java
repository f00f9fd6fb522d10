package nmk.protocol.message;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A finished game, as the history shows it. {@code ended} is in seconds since 1970. */
public record PastGame(
    String room,
    int number,
    @Flat Summary summary,
    @Nullable Integer opening,
    List<Player> players,
    int ply,
    int winner,
    Result.Reason reason,
    long ended) {}
