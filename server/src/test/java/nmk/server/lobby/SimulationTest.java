package nmk.server.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Event;
import nmk.protocol.message.GameFilter;
import nmk.protocol.message.Offer;
import nmk.protocol.message.Play;
import nmk.protocol.message.Player;
import nmk.protocol.message.Request;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Settings.Against;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import nmk.protocol.message.Take;
import nmk.protocol.message.TimeControl;
import nmk.protocol.message.Variant;
import org.junit.jupiter.api.Test;

/** Random histories, in which writes and searches finish at any moment, fail, or are cut off. */
class SimulationTest {
  private static final int HISTORIES = 3000;
  private static final int STEPS = 300;

  /** X is to move, and O can no longer make a line. */
  private static final List<Play> LOST_FOR_O =
      List.of(
          new Cell(0, 0),
          new Cell(0, 2),
          new Cell(0, 1),
          new Cell(1, 0),
          new Cell(1, 1),
          new Cell(2, 1));

  private static final Setup SWAP2 =
      new Setup.Nmk(new Size(5, 5, 4), new Rules(false, List.of(Variant.SWAP2)));

  private static final List<Play> TWO_STONES = List.of(new Cell(4, 4), new Cell(3, 4));

  @Test
  void everyClientEndsWithTheServersPictureAndARestartKeepsIt() {
    int compared = 0;
    Fairness fairness = new Fairness();
    for (int seed = 0; seed < HISTORIES; seed++) {
      World world = new World(seed);
      world.observer = fairness::check;
      List<World.Client> clients = Stream.generate(world::connect).limit(4).toList();
      for (int step = 0; step < STEPS; step++) {
        happen(world, clients.get(world.random.nextInt(clients.size())));
      }
      world.diskFull = false;
      world.advance(2);
      compared += compare(world, "seed " + seed);
    }
    assertThat(compared).isGreaterThan(2 * HISTORIES);
    assertThat(fairness.met).containsExactly(Fairness.Case.values());
  }

  private static int compare(World world, String history) {
    Map<World.Client, Event.State> seen = new LinkedHashMap<>();
    for (World.Client client : world.clients) {
      if (client.session != null) {
        assertThat(client.session.isSettled()).as(history).isTrue();
        assertThat(client.picture == null).as(history).isEqualTo(client.session.stay().isEmpty());
        if (client.picture != null) {
          Event.State picture = client.picture.state();
          Event.State truth = (Event.State) client.ask(new Request.Sync());
          assertThat(lasting(picture)).as(history).isEqualTo(lasting(truth));
          assertThat(timeless(picture)).as(history).isEqualTo(timeless(truth));
          assertThat(picture.offer()).as(history).isEqualTo(truth.offer());
          seen.put(client, truth);
        }
      }
    }
    world.restart();
    seen.forEach((client, before) -> {
      if (client.seat.token() != null) {
        assertThat(lasting(resumed(client))).as(history).isEqualTo(lasting(before));
      }
    });
    return seen.size();
  }

  private static Event.State resumed(World.Client client) {
    client.resume();
    return client.picture.state();
  }

  /** The players, without the time that is left to those who are away. */
  private static List<Player> timeless(Event.State state) {
    return state.players().stream()
        .map(p ->
            new Player(
                p.seat(),
                p.name(),
                p.symbol(),
                p.connected(),
                p.left(),
                p.forfeit() == null ? null : 0L,
                null))
        .toList();
  }

  /** All but the running clock, presence and offers. The clocks at the last move are in "last". */
  private static List<Object> lasting(Event.State s) {
    return Arrays.asList(
        s.room(),
        s.status(),
        s.view(),
        s.ply(),
        s.turn(),
        s.stats(),
        s.settings(),
        s.last(),
        s.result());
  }

  private static void happen(World world, World.Client client) {
    int dice = world.random.nextInt(200);
    if (dice < 60) {
      Optional.ofNullable((dice < 50 ? world.writes : world.searches).poll())
          .ifPresent(Runnable::run);
    } else if (dice < 70) {
      world.runTasks();
    } else if (dice < 78) {
      world.tick(Duration.ofMillis(400));
    } else if (dice == 78) {
      world.advance(world.random.nextInt(25));
    } else if (dice == 79) {
      world.restart();
    } else if (dice < 84) {
      world.diskFull = dice == 80;
    } else if (client.session == null) {
      client.connect();
    } else if (dice < 88) {
      client.drop(/* broke= */ dice < 86);

    } else if (client.session.isReady()) {
      client.send(client.picture == null ? entrance(world, client) : request(world.random));
    }
  }

  private static Request entrance(World world, World.Client client) {
    Random random = world.random;
    Event.Joined known =
        (random.nextInt(4) > 0 ? client : world.clients.get(random.nextInt(4))).seat;
    if (known != null && random.nextInt(3) > 0) {
      boolean resumes = known.token() != null && random.nextInt(4) > 0;
      return resumes
          ? new Request.Resume(known.room(), known.token())
          : new Request.Watch(known.room(), null);
    }
    Settings settings =
        Settings.DEFAULT
            .against(List.of(Against.values()).get(random.nextInt(3)), 1)
            .timed(random.nextBoolean() ? new TimeControl(15, 1) : null)
            .startedBy(1 + random.nextInt(2));
    String name = Arrays.asList(null, "Ann", "ann", "computer", "\u3164").get(random.nextInt(5));
    Size size = random.nextInt(4) == 0 ? new Size(3, 4, 3) : null;
    GameFilter filter = new GameFilter(null, size, null, null, null, null, null);
    return switch (random.nextInt(8)) {
      case 0, 1, 2 -> new Request.Join(null, name, filter);
      case 3 -> new Request.Join(known == null ? null : known.room(), name);
      case 4 -> new Request.Create(Setup.USUAL, settings, name, LOST_FOR_O);
      case 5 -> new Request.Create(SWAP2, settings, name, TWO_STONES);
      default -> new Request.Create(new Setup.Nmk(size), settings, name, null);
    };
  }

  private static Request request(Random random) {
    return switch (random.nextInt(40)) {
      case 0, 1, 2, 3 -> new Request.Undo();
      case 4, 5 -> new Request.Draw();
      case 6 -> new Request.Decline();
      case 16, 17 -> new Request.Accept(List.of(Offer.values()).get(random.nextInt(3)));
      case 18, 19, 20, 21 -> new Request.Choose(List.of(Take.values()).get(random.nextInt(3)));
      case 7, 8, 9, 10 -> new Request.Again();
      case 11 -> new Request.Resign();
      case 12 -> new Request.Leave();
      case 13 -> new Request.Hint();
      case 14 -> new Request.Chat("hi");
      case 15 -> new Request.GetRecord(null, 1);
      default -> new Request.Move(new Cell(random.nextInt(3), random.nextInt(3)), null);
    };
  }
}
