package nmk.server.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import nmk.protocol.message.Event;
import nmk.protocol.message.Format;
import nmk.protocol.message.Result;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import nmk.protocol.message.Table;
import nmk.protocol.message.TimeControl;
import nmk.server.journal.Sitting;
import nmk.server.journal.TournamentEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded tournaments in which entrants come late, miss games, withdraw and return. */
class TournamentSimulationTest {
  private static final int TOURNAMENTS = 3000;

  private static final class Run {
    final Random random;
    final List<TournamentEntry> log = new ArrayList<>();
    final Iterator<Long> serials = LongStream.iterate(0, n -> n + 1).iterator();
    final Set<Set<Integer>> met = new HashSet<>();
    Tournament tournament;

    Run(long seed, Format format, int entrants) {
      random = new Random(seed);
      Setup setup = new Setup.Nmk(Size.GOMOKU);
      tournament =
          new Tournament(
              new TournamentEntry.Organized(
                  format, null, setup, new TimeControl(9, 0), false, "", ""));
      IntStream.range(0, entrants).forEach(_ -> enter());
      carryOut(Decisions.start(tournament));
    }

    void enter() {
      carryOut(Decisions.enter(tournament, new Sitting.Occupant("", "t" + log.size())));
    }

    void carryOut(Decisions.Decision decision) {
      decision.entries().forEach(this::write);
    }

    void write(TournamentEntry entry) {
      log.add(entry);
      tournament.apply(entry);
    }

    Event.Tournament table() {
      return new Standings(tournament).event("T", null, _ -> false);
    }

    void restart() {
      Event.Tournament before = table();
      tournament = new Tournament(tournament.terms);
      log.forEach(tournament::apply);
      assertThat(table()).isEqualTo(before);
    }

    void playToTheEnd(boolean troubled) {
      for (int steps = 0; tournament.stage() != Table.Stage.OVER; steps++) {
        assertThat(steps).isLessThan(2000);
        if (tournament.isBetweenRounds()) {
          long away =
              tournament.entrants.stream().filter(e -> e.absence == Table.Absence.AWAY).count();
          assertThat(
                  away <= tournament.present().size() || tournament.round() >= tournament.rounds())
              .isTrue();
          pair();
        }
        for (Encounter game : List.copyOf(tournament.running())) {
          boolean missed = troubled && random.nextInt(20) == 0;
          Result.Reason reason = missed ? Result.Reason.ABANDONED : Result.Reason.LINE;
          write(new TournamentEntry.Scored(game.serial, random.nextInt(3), reason, 9));
        }
        if (troubled) {
          trouble();
        }
      }
    }

    void trouble() {
      Entrant any = tournament.entrants.get(random.nextInt(tournament.entrants.size()));
      switch (random.nextInt(8)) {
        case 0 -> {
          if (tournament.round() < 6) {
            enter();
          }
        }
        case 1 -> carryOut(Decisions.retire(tournament, any));
        case 2 -> restart();
        default -> carryOut(Decisions.comeBack(tournament, any));
      }
    }

    void pair() {
      Optional<Round> next = Round.next(tournament);
      if (next.isEmpty()) {
        List<Entrant> left = tournament.present();
        if (tournament.terms.format() == Format.SWISS
            && tournament.round() < tournament.rounds()
            && left.size() > 1
            && left.size() < 12) {
          assertThat(canBePaired(left)).isFalse();
        }
        write(new TournamentEntry.Ended());
        return;
      }
      Set<Entrant> busy = new HashSet<>();
      for (Round.Pair pair : next.get().pairs()) {
        assertThat(met.add(Set.of(pair.first().number, pair.second().number))).isTrue();
        assertThat(busy.add(pair.first()) && busy.add(pair.second())).isTrue();
      }
      Entrant bye = next.get().bye();
      assertThat(bye == null || (!bye.hadBye && busy.add(bye))).isTrue();
      if (tournament.terms.format() == Format.SWISS) {
        assertThat(busy).isEqualTo(Set.copyOf(tournament.present()));
      }
      write(next.get().entry(serials));
    }

    /** By trying every way. */
    boolean canBePaired(List<Entrant> left) {
      if (left.isEmpty()) {
        return true;
      }
      Entrant one = left.getFirst();
      List<Entrant> rest = left.subList(1, left.size());
      return (left.size() % 2 == 1 && !one.hadBye && canBePaired(rest))
          || rest.stream()
              .filter(other -> !met.contains(Set.of(one.number, other.number)))
              .anyMatch(other -> canBePaired(rest.stream().filter(e -> !e.equals(other)).toList()));
    }
  }

  @Test
  void eachEndsWithoutARepeatOrASecondByeAndItsPointsAddUp() {
    for (int seed = 0; seed < TOURNAMENTS; seed++) {
      Format format = seed % 2 == 0 ? Format.SWISS : Format.ROUND_ROBIN;
      int most = seed % 500 < 2 ? 200 : seed % 20 < 2 ? 40 : 12;
      Run run = new Run(seed, format, most == 200 ? 200 - seed / 500 : 2 + seed / 2 % (most - 1));
      run.playToTheEnd(/* troubled= */ true);
      long scored =
          run.tournament.games.stream().filter(game -> game.winner != 0 || !game.forfeit).count();
      assertThat(run.table().players().stream().mapToDouble(Table.Row::points).sum())
          .as("seed " + seed)
          .isEqualTo((double) (scored + run.tournament.byes.size()));
      if (format == Format.ROUND_ROBIN) {
        for (Entrant one : run.tournament.present()) {
          assertThat(run.tournament.present())
              .allMatch(other -> other.equals(one) || one.met.get(other.number));
        }
      }
    }
  }

  @Test
  void aRoundRobinTakesTheFewestRoundsAndSharesTheStartsToWithinOne() {
    for (int entrants = 2; entrants <= 31; entrants++) {
      Run run = new Run(entrants, Format.ROUND_ROBIN, entrants);
      run.playToTheEnd(/* troubled= */ false);
      assertThat(run.met).hasSize(entrants * (entrants - 1) / 2);
      assertThat(run.tournament.round()).isEqualTo(entrants - 1 + entrants % 2);
      assertThat(run.tournament.entrants).allMatch(each -> Math.abs(each.starts) <= 1);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 16, 33, 100, 1000})
  void aSwissPlaysAllItsRoundsAndSharesTheStartsToWithinTwo(int entrants) {
    Run run = new Run(entrants, Format.SWISS, entrants);
    int planned = run.tournament.rounds();
    run.playToTheEnd(/* troubled= */ false);
    assertThat(run.tournament.round()).isEqualTo(planned);
    assertThat(run.tournament.entrants).allMatch(each -> Math.abs(each.starts) <= 2);
  }

  @Test
  void tiesAreBrokenByTheOpponentsPointsAndThenByWhomOneHasBeaten() {
    Run run = new Run(0, Format.ROUND_ROBIN, 4);
    // Player 1 beats 2 and 3, player 2 beats 3 and 4, player 3 beats 4, and player 4 beats 1.
    Set<List<Integer>> wins =
        Set.of(
            List.of(0, 1),
            List.of(0, 2),
            List.of(1, 2),
            List.of(1, 3),
            List.of(2, 3),
            List.of(3, 0));
    for (int round = 0; round < 3; round++) {
      run.pair();
      for (Encounter game : List.copyOf(run.tournament.running())) {
        int winner = wins.contains(List.of(game.first.number, game.second.number)) ? 1 : 2;
        run.write(new TournamentEntry.Scored(game.serial, winner, Result.Reason.LINE, 9));
      }
    }
    assertThat(run.table().players())
        .containsExactly(
            new Table.Row(1, "player 1", 2, 4, 3, null, null, null),
            new Table.Row(2, "player 2", 2, 4, 2, null, null, null),
            new Table.Row(3, "player 4", 1, 5, 2, null, null, null),
            new Table.Row(4, "player 3", 1, 5, 1, null, null, null));
  }
}
