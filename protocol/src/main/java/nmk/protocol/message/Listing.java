package nmk.protocol.message;

import java.util.List;

/** A room, as the lobby shows it. */
public record Listing(String room, @Flat Summary summary, Status status, List<Player> players) {}
