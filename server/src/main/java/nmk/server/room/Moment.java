package nmk.server.room;

/** When something happens, in milliseconds: in {@link GameTime}, and since 1970. */
record Moment(long gameTime, long date) {}
