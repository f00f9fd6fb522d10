package nmk.protocol.message;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A room, as the lobby shows it. {@code opening} is as in {@link Event.State}. */
public record Listing(
    String room,
    @Flat Summary summary,
    @Nullable Integer opening,
    Status status,
    List<Player> players) {}
