package nmk.server.room;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import nmk.protocol.message.Settings;
import nmk.server.limits.Allowance;
import nmk.server.limits.Limits;
import nmk.server.metrics.Readings;
import nmk.server.room.rules.Moment;

/** What all rooms of a server share. */
public record RoomContext(
    Services services,
    Limits limits,
    Allowance.Maker allowances,
    GameTime time,
    WatchedJournal journal,
    Readings readings) {
  public static RoomContext of(
      Services services, Limits limits, Allowance.Maker allowances, Readings readings) {
    return new RoomContext(
        services,
        limits,
        allowances,
        new GameTime(services.nanos()),
        new WatchedJournal(services.store(), services.nanos(), readings.commits),
        readings);
  }

  /** The seed of what a room's next game leaves to chance. */
  public long deal(Settings settings, int gamesBefore) {
    return settings.seed() == null ? services.random().nextLong() : settings.seed() + gamesBefore;
  }

  Moment now() {
    return moment(time.now());
  }

  Moment moment(long gameTime) {
    return new Moment(gameTime, services.calendar().millis());
  }

  /** Goes on with a slow answer on the rooms' thread. */
  public <T> void when(CompletableFuture<T> answer, Consumer<T> given, Runnable failed) {
    var _ =
        answer.whenComplete((value, failure) ->
            services.thread().execute(failure == null ? () -> given.accept(value) : failed));
  }
}
