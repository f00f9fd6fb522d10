package nmk.server.room;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import nmk.protocol.message.Settings;

/** What all rooms of a server share. */
record Hall(
    Services services,
    Limits limits,
    GameTime time,
    WatchedJournal journal,
    LongJobs longJobs,
    Readings readings) {
  static Hall of(Services services, Limits limits) {
    GameTime time = new GameTime(services.nanos());
    Readings readings = new Readings();
    return new Hall(
        services,
        limits,
        time,
        new WatchedJournal(services.store(), services.nanos(), readings.commits),
        new LongJobs(services.nanos(), services.thread()),
        readings);
  }

  long deal(Settings settings, int gamesBefore) {
    return settings.seed() == null ? services.random().nextLong() : settings.seed() + gamesBefore;
  }

  /** Goes on with a slow answer on the rooms' thread. */
  <T> void when(CompletableFuture<T> answer, Consumer<T> given, Runnable failed) {
    var unused =
        answer.whenComplete(
            (value, failure) ->
                services.thread().execute(failure == null ? () -> given.accept(value) : failed));
  }
}
