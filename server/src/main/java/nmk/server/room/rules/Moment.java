package nmk.server.room.rules;

/** When something happens, in milliseconds: in game time, and since 1970. */
public record Moment(long gameTime, long date) {
  public static final long NEVER = Long.MAX_VALUE;
}
