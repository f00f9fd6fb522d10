package nmk.client;

/**
 * What it takes to come back to a game.
 *
 * @param server the identity that the server at {@code address} gave
 * @param hosted whether {@code host} started that server
 * @param grace in seconds
 */
public record SavedSeat(
    Address address, String server, boolean hosted, String room, String token, int grace) {}
