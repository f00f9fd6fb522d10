package nmk.client.load;

import java.time.Duration;
import java.util.List;
import nmk.client.Address;
import nmk.protocol.message.Size;

/**
 * What load to make.
 *
 * @param servers a room's connections go to each in turn
 * @param pace between a game's moves; zero for the next as soon as everybody has the last
 * @param spectators in each room
 * @param warmUp played, but not counted
 */
public record Plan(
    List<Address> servers,
    Size size,
    int games,
    int spectators,
    Duration pace,
    Duration warmUp,
    Duration length,
    long seed) {}
