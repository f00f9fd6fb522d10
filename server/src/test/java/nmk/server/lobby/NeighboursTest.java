package nmk.server.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import nmk.protocol.message.Cell;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Request;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Setup;
import org.junit.jupiter.api.Test;

/** A classroom is one address, and one pupil must not lock out the rest. */
class NeighboursTest {
  private static final Request WRONG_CODE = new Request.Join("A2AA2AAAAAA", null);
  private static final Request HELLO = new Request.Chat("hello");

  private final World world = World.limited(1L << 30);

  private World.Client host(boolean hidden) {
    World.Client host = world.connect();
    Settings settings = Settings.DEFAULT.against(Settings.Against.HUMAN, 1).hiding(hidden);
    host.ask(new Request.Create(Setup.USUAL, settings, null, null));
    return host;
  }

  private World.Client guessUntilRefused() {
    World.Client guesser = world.connect();
    for (int i = 0; i < 60; i++) {
      guesser.ask(WRONG_CODE);
    }
    assertThat(((Refused) guesser.last).code()).isEqualTo(ErrorCode.RATE_LIMITED);
    return guesser;
  }

  @Test
  void aRightPrivateCodeLetsInTheNeighbourOfAGuesserButNotTheGuesser() {
    Request right = new Request.Join(host(true).seat.room(), null);
    assertThat(((Refused) guessUntilRefused().ask(right)).code()).isEqualTo(ErrorCode.RATE_LIMITED);
    World.Client neighbour = world.connect();
    neighbour.ask(right);
    world.advance(Duration.ofMillis(100));
    assertThat(neighbour.last).isInstanceOf(Event.State.class);
  }

  @Test
  void aNewConnectionForEachGuessGetsTenASecond() {
    guessUntilRefused();
    List<World.Client> guessers = Stream.generate(world::connect).limit(50).toList();
    guessers.forEach(guesser -> guesser.ask(WRONG_CODE));
    world.advance(2);
    assertThat(guessers).filteredOn(guesser -> guesser.session.isReady()).hasSize(20);
  }

  @Test
  void manyConnectionsThatKeepGuessingWaitBehindOneThatHasNotMissed() {
    Request right = new Request.Join(host(true).seat.room(), null);
    List<World.Client> guessers = Stream.generate(world::connect).limit(50).toList();
    guessers.forEach(guesser -> guesser.ask(WRONG_CODE));
    guessers.forEach(guesser -> guesser.ask(WRONG_CODE));
    World.Client neighbour = world.connect();
    neighbour.ask(right);
    world.advance(Duration.ofMillis(100));
    assertThat(neighbour.last).isInstanceOf(Event.State.class);
  }

  @Test
  void guessersWhoHaveLeftHoldNobodyUp() {
    Request right = new Request.Join(host(true).seat.room(), null);
    guessUntilRefused();
    for (int i = 0; i < 50; i++) {
      World.Client guesser = world.connect();
      guesser.ask(WRONG_CODE);
      guesser.drop();
    }
    World.Client neighbour = world.connect();
    neighbour.ask(right);
    world.advance(Duration.ofMillis(100));
    assertThat(neighbour.last).isInstanceOf(Event.State.class);
  }

  @Test
  void roomsThatAreOpenedAndDroppedMakeWayAndAPersonsRoomOutlastsThem() {
    World.Client asleep = host(false);
    world.advance(3);
    asleep.drop();
    for (int i = 0; i < 3 * World.MOST_ROOMS; i++) {
      host(false).drop();
    }
    assertThat(host(false).last).isInstanceOf(Event.State.class);
    assertThat(world.load().openRooms()).hasSize(World.MOST_ROOMS);
    assertThat(asleep.resume()).isInstanceOf(Event.State.class);
  }

  @Test
  void roomsInWhichNobodyHasMovedMakeWayHoweverOldAndAfterARestart() {
    for (int i = 0; i < World.MOST_ROOMS; i++) {
      host(false);
    }
    world.advance(11);
    world.restart();
    assertThat(host(false).last).isInstanceOf(Event.State.class);
  }

  @Test
  void aGameThatHasBeenPlayedForAWhileNeverMakesWay() {
    List<World.Client> players = Stream.generate(world::connect).limit(World.MOST_ROOMS).toList();
    for (World.Client player : players) {
      player.ask(Openings.of(0));
      player.ask(new Request.Move(new Cell(0, 0), null));
    }
    world.advance(11);
    players.forEach(World.Client::drop);
    assertThat(((Refused) host(false).last).message()).contains("--max-address-rooms");
  }

  @Test
  void connectingAnewRenewsNeitherAPlayersChatNorItsOffers() {
    World.Client player = host(false);
    world.connect().ask(new Request.Join(null, null));
    int said = 0;
    int offered = 0;
    for (int i = 0; i < 50; i++) {
      player.resume();
      said += player.ask(HELLO) instanceof Event.Said ? 1 : 0;
      offered += player.ask(new Request.Draw()) instanceof Event.Offered ? 1 : 0;
    }
    assertThat(List.of(said, offered)).containsExactly(5, 5);
  }

  private World.Client watch(World.Client host) {
    World.Client spectator = world.connect();
    spectator.ask(new Request.Watch(host.seat.room(), null));
    return spectator;
  }

  @Test
  void aSpectatorWhoKeepsConnectingAnewSaysLittleAndSilencesNobodyWhoWasThere() {
    World.Client host = host(false);
    World.Client earlier = watch(host);
    world.advance(5);
    int said = 0;
    for (int i = 0; i < 50; i++) {
      World.Client spectator = watch(host);
      said += spectator.ask(HELLO) instanceof Event.Said ? 1 : 0;
      spectator.drop();
    }
    assertThat(said).isEqualTo(10);
    assertThat(earlier.ask(HELLO)).isInstanceOf(Event.Said.class);
    assertThat(host.ask(HELLO)).isInstanceOf(Event.Said.class);
  }

  @Test
  void tenTimesTheSpectatorsEachSayingALineCauseNoMoreLinesToBeSent() {
    for (int size : List.of(100, 1000)) {
      World.Client host = host(false);
      List<World.Client> spectators = Stream.generate(() -> watch(host)).limit(size).toList();
      world.advance(5);
      long said = spectators.stream().filter(each -> each.ask(HELLO) instanceof Event.Said).count();
      assertThat(said * size).isEqualTo(10_000);
    }
  }
}
