package nmk.server.lobby;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongConsumer;
import nmk.protocol.message.Event;
import nmk.protocol.message.GameFilter;
import nmk.protocol.message.Request;
import nmk.server.journal.RankedListing;
import nmk.server.journal.SavedRoom;
import nmk.server.room.Call;
import nmk.server.room.rules.RoomState;

/** Finds nothing elsewhere, since no other server shares the store. */
public final class LoneServer implements RoomFinder {
  private final Rooms rooms;
  private long nextSerial;

  public LoneServer(Rooms rooms, long nextSerial) {
    this.rooms = rooms;
    // A random start, so that two servers seldom give out the same codes.
    this.nextSerial =
        nextSerial > 0 ? nextSerial : rooms.context().services().random().nextInt(100_000);
  }

  @Override
  public void enter(Session session, Call call, String code, Runnable missing) {
    missing.run();
  }

  @Override
  public void seat(Session session, Call call, GameFilter filter, Runnable here) {
    here.run();
  }

  @Override
  public void withSerial(LongConsumer given, Runnable failed) {
    given.accept(nextSerial++);
  }

  @Override
  public void list(Session session, Call call, long after) {
    call.answer(RankedListing.page(rooms.directory.listings(after, Event.PAGE + 1)));
  }

  @Override
  public CompletableFuture<Optional<SavedRoom>> read(String code) {
    return CompletableFuture.completedFuture(Optional.empty());
  }

  @Override
  public boolean admitRelay(Session session, Request.Relay relay) {
    return false;
  }

  @Override
  public void presenceChanged(RoomState room) {}

  @Override
  public void tick() {}
}
