package nmk.server.cluster;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nmk.protocol.json.Notice;
import nmk.protocol.message.Cell;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Listing;
import nmk.protocol.message.Request;
import nmk.protocol.message.Result;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Setup;
import nmk.protocol.message.TimeControl;
import nmk.server.journal.Cluster;
import nmk.server.journal.Entry;
import nmk.server.journal.RankedListing;
import nmk.server.journal.SavedRoom;
import nmk.server.journal.Sitting;
import nmk.server.lobby.Lobby;
import nmk.server.lobby.Records;
import nmk.server.lobby.World;
import nmk.server.room.Member;
import org.junit.jupiter.api.Test;

/** One server's side of a cluster, with the clock, the store and the other server in hand. */
class RouterTest implements Cluster, Links {
  private static final Contact SELF = new Contact("self", 1, "own key", null, false);
  private static final Owner OTHER = new Owner(2, new Contact("other", 1, "its key", null, false));

  private final Map<Long, Contact> living = new HashMap<>(Map.of(1L, SELF, 2L, OTHER.contact()));
  private final List<Listener> links = new ArrayList<>();
  private final List<Request> sent = new ArrayList<>();
  private Member member;
  private Owner owner;
  private boolean storeIsAway;
  private int timesGivenUp;
  private final World world = new World(1, rooms -> new Router(rooms, this, this));

  /** A game against the computer that this server has just lost. */
  private World.Client aPlayerWhoseRoomIsLost() {
    World.Client player = world.connect();
    player.ask(new Request.Create(Setup.USUAL, Settings.DEFAULT, null, null));
    member.lost(player.seat.room());
    assertThat(player.session).isNull();
    return player;
  }

  private void hear(Event event) {
    links.getLast().received(new Notice(event, null));
  }

  @Test
  void aResumeWaitsForTheRoomsNextOwner() {
    World.Client player = aPlayerWhoseRoomIsLost();
    player.resume();
    world.advance(7);
    assertThat(player.session.isReady()).isFalse();
    member.adopted(world.load().openRooms().get(0));
    world.advance(3);
    assertThat(player.last).isInstanceOf(Event.State.class);
  }

  @Test
  void aResumeIsRefusedForNowIfNoOwnerComes() {
    World.Client player = aPlayerWhoseRoomIsLost();
    storeIsAway = true;
    player.resume();
    world.advance(11);
    assertThat(((Refused) player.last).code()).isEqualTo(ErrorCode.UNAVAILABLE);
  }

  @Test
  void aLostRoomWritesNothingMore() {
    World.Client player = world.connect();
    player.ask(new Request.Create(Setup.USUAL, Settings.DEFAULT, null, null));
    player.session.submit(new Request.Move(new Cell(1, 1), null), null);
    world.writes.remove().run();
    world.searches.remove().run();
    member.lost(player.seat.room());
    world.advance(60);
    assertThat(world.load().openRooms())
        .singleElement()
        .satisfies(room -> assertThat(room.moves()).hasSize(1));
  }

  @Test
  void aServerThatDoesNotKnowTheKeyIsNeverShownTheToken() {
    World.Client player = aPlayerWhoseRoomIsLost();
    owner = OTHER;
    player.resume();
    hear(new Event.Welcome(1, "", null, null));
    hear(new Refused(ErrorCode.NOT_ALLOWED, "No."));
    world.advance(3);
    assertThat(sent).containsExactly(new Request.Relay("its key", "here", 1L, null));
    assertThat(links).hasSize(2);
  }

  @Test
  void aRelayToAServerWhoseLeaseHasEndedIsCutThoughItsSocketStaysOpen() {
    World.Client player = aPlayerWhoseRoomIsLost();
    owner = OTHER;
    player.resume();
    Stream.of(new Event.Welcome(1, "", null, null), new Event.Pong(), player.seat, new Event.Pong())
        .forEach(this::hear);
    world.advance(3);
    assertThat(player.session.isReady()).isTrue();
    living.remove(OTHER.epoch());
    world.advance(3);
    assertThat(player.session).isNull();
  }

  /** The player to move, with ten seconds, has come through the other server. */
  private World.Client aRelayedPlayerAgainst(World.Client local) {
    world.advance(1);
    Settings settings =
        Settings.DEFAULT.against(Settings.Against.HUMAN, 1).timed(new TimeControl(10, 0));
    local.ask(new Request.Create(Setup.USUAL, settings.startedBy(2), null, null));
    World.Client relayed = world.connect();
    relayed.ask(new Request.Relay(SELF.key(), "far", OTHER.epoch(), null));
    hear(new Event.Welcome(1, "", null, null));
    relayed.ask(new Request.Join(local.seat.room(), null));
    return relayed;
  }

  private void advanceWithPongs(int seconds) {
    for (int i = 0; i < 20 * seconds; i++) {
      world.advance(Lobby.TICK);
      hear(new Event.Pong());
    }
  }

  @Test
  void aRelayedPlayerLosesOnTimeAsAnyOther() {
    World.Client local = world.connect();
    aRelayedPlayerAgainst(local);
    advanceWithPongs(10);
    assertThat(((Event.Over) local.last).result()).isEqualTo(Result.of(1, Result.Reason.TIME));
  }

  @Test
  void theTimeForWhichARelayWasPausedIsGivenBackAndBothAreTold() {
    World.Client local = world.connect();
    World.Client relayed = aRelayedPlayerAgainst(local);
    advanceWithPongs(8);
    world.advance(3);
    hear(new Event.Pong());
    world.advance(Lobby.TICK);
    assertThat(((Event.State) relayed.last).clocks()).containsExactly(10_000L, 1950L);
    assertThat(local.last).isEqualTo(relayed.last);
  }

  @Test
  void aPlayerWhoseRelayHasLostItsLeaseIsAwayAndItsClockStandsUntilItIsBack() {
    World.Client local = world.connect();
    World.Client relayed = aRelayedPlayerAgainst(local);
    advanceWithPongs(8);
    world.advance(4);
    living.remove(OTHER.epoch());
    world.advance(10);
    assertThat(local.picture.state().players().get(1).connected()).isFalse();
    assertThat(((Event.State) relayed.resume()).clocks()).containsExactly(10_000L, 2000L);
    world.advance(2);
    assertThat(local.last).isInstanceOf(Event.Over.class);
  }

  @Test
  void aPlayerWhoseRelayHasDiedIsNotChargedButOneWhoHasHungUpIs() {
    World.Client local = world.connect();
    World.Client relayed = aRelayedPlayerAgainst(local);
    advanceWithPongs(8);
    relayed.drop();
    links.getLast().broke();
    world.advance(10);
    relayed.connect();
    relayed.ask(new Request.Relay(SELF.key(), "far", OTHER.epoch(), null));
    hear(new Event.Welcome(1, "", null, null));
    Event state = relayed.ask(new Request.Resume(relayed.seat.room(), relayed.seat.token()));
    assertThat(((Event.State) state).clocks()).containsExactly(10_000L, 2000L);
    relayed.drop();
    advanceWithPongs(2);
    assertThat(((Event.Over) local.last).result()).isEqualTo(Result.of(1, Result.Reason.TIME));
  }

  @Test
  void aRoomWhoseMovesBreakTheRulesIsSetAsideAndLeftInTheStore() {
    World.Client player = aPlayerWhoseRoomIsLost();
    Sitting sitting = world.load().openRooms().get(0).sitting();
    Cell corner = new Cell(0, 0);
    member.adopted(
        new SavedRoom(
            sitting, List.of(new Entry.Moved(1, corner, null), new Entry.Moved(2, corner, null))));
    assertThat(((Refused) player.resume()).message()).contains("damaged");
    world.advance(60);
    assertThat(world.load().openRooms()).hasSize(1);
  }

  @Test
  void roomsAreGivenUpOnlyIfAnotherServerStillReadsTheStore() {
    world.advance(1);
    storeIsAway = true;
    world.advance(10);
    hear(Records.CANNOT_READ);
    world.advance(10);
    assertThat(timesGivenUp).isZero();
    hear(new Event.Rooms(List.of(), null));
    world.advance(3);
    assertThat(timesGivenUp).isPositive();
  }

  private <T> CompletableFuture<T> answer(T value) {
    return storeIsAway ? failedFuture(new IOException()) : completedFuture(value);
  }

  @Override
  public Links.Link open(Contact server, Listener listener) {
    links.add(listener);
    return new Links.Link() {
      @Override
      public void send(Request request, String id) {
        sent.add(request);
      }

      @Override
      public void close() {}
    };
  }

  @Override
  public Contact self() {
    return SELF;
  }

  @Override
  public void join(Member joining) {
    member = joining;
  }

  @Override
  public CompletableFuture<Map<Long, Contact>> beat() {
    return answer(Map.copyOf(living));
  }

  @Override
  public void giveUpRooms() {
    timesGivenUp++;
  }

  @Override
  public CompletableFuture<Long> serial() {
    return answer(1L);
  }

  @Override
  public CompletableFuture<Optional<Whereabouts>> find(String code) {
    return answer(Optional.of(new Whereabouts(owner)));
  }

  @Override
  public CompletableFuture<Whereabouts> findSeat(Predicate<Listing> wanted) {
    return answer(new Whereabouts(owner));
  }

  @Override
  public CompletableFuture<Optional<SavedRoom>> read(String code) {
    return answer(Optional.empty());
  }

  @Override
  public CompletableFuture<List<RankedListing>> places(long after, int count) {
    return answer(List.of());
  }

  @Override
  public void notePresence(String code, Set<Integer> absentSeats) {}
}
