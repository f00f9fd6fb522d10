package nmk.server.lobby;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Player;
import nmk.protocol.message.Request;
import nmk.protocol.message.Result;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Stats;
import nmk.protocol.message.Status;
import nmk.protocol.message.Summary;
import nmk.protocol.message.View;
import nmk.server.room.rules.Names;

/** Checks each event of a simulation against what is fair, and counts the cases that it has met. */
final class Fairness {
  enum Case {
    LATE_ACCEPTANCE,
    SEAT_OPENED_AGAIN,
    CLOCKS_WAITED,
    TOLD_THE_RESULT,
    TOLD_OF_NO_GAME,
    LEFT_AND_NOT_AWAY,
    AWAY_WITH_A_DEADLINE,
    CHAT_UNHEARD,
    CHAT_TOLD_AGAIN,
    NAME_AMENDED,
    OPENING_SHOWN,
    SEATED_BY_FILTER,
    DRAWN_ON_TIME
  }

  final Set<Case> met = EnumSet.noneOf(Case.class);

  void check(World.Client client, Event event) {
    Event.State before = client.picture == null ? null : client.picture.state();
    if (event instanceof Event.State state) {
      players(state);
      state(client, before, state);
    } else if (event instanceof Event.Offered offered && !client.session.isReady()) {
      boolean own = offered.seat() == client.seat.seat();
      assertThat(own && client.asked instanceof Request.Accept)
          .as("an acceptance made an offer")
          .isFalse();
    } else if (event instanceof Event.Over over && before != null) {
      over(before, over.result());
    } else if (event instanceof Event.Said said) {
      said(client, before, said);
    } else if (event instanceof Refused refusal) {
      refused(client, refusal);
    }
  }

  private void players(Event.State state) {
    assertThat(state.players())
        .extracting(player -> Names.key(player.name()))
        .doesNotContain("")
        .doesNotHaveDuplicates();
    for (Player player : state.players()) {
      boolean left = player.left() != null;
      boolean away = player.forfeit() != null;
      assertThat(List.of(player.connected(), left, away)).containsOnlyOnce(true);
      note(Case.LEFT_AND_NOT_AWAY, left);
      note(Case.AWAY_WITH_A_DEADLINE, away);
      note(Case.NAME_AMENDED, player.name().endsWith(" (2)"));
    }
  }

  private void state(World.Client client, Event.State before, Event.State state) {
    if (before != null && before.status() == Status.PLAYING && state.status() == Status.WAITING) {
      assertThat(state.stats()).isEqualTo(Stats.NONE);
      assertThat(state.ply()).isEqualTo(requireNonNullElse(state.opening(), 0));
      met.add(Case.SEAT_OPENED_AGAIN);
    }
    if (state.paused() != null && state.last() != null) {
      assertThat(state.clocks()).isEqualTo(state.last().clocks());
      met.add(Case.CLOCKS_WAITED);
    }
    if (before == null && client.asked instanceof Request.Join join && join.room() == null) {
      assertThat(state.opening()).isNull();
      assertThat(
              join.filter().passes(new Summary.Nmk(((View.Nmk) state.view()).size(), Rules.FREE)))
          .isTrue();
      note(Case.SEATED_BY_FILTER, join.filter().size() != null && state.status() == Status.PLAYING);
    }
    note(Case.OPENING_SHOWN, state.opening() != null);
  }

  private void over(Event.State before, Result result) {
    if (result.reason() == Result.Reason.TIME) {
      assertThat(before.paused()).as("a flag fell while the clocks waited").isNull();
      note(Case.DRAWN_ON_TIME, result.winner() == Seats.NONE);
    }
  }

  private void said(World.Client client, Event.State before, Event.Said said) {
    int seat = client.seat.seat();
    if (said.heard() == null) {
      met.add(Case.CHAT_TOLD_AGAIN);
      return;
    }
    assertThat(seat == Seats.NONE || seat == said.seat() || said.heard().seats().contains(seat))
        .isTrue();
    for (int hearer : said.heard().seats()) {
      assertThat(before.players())
          .anyMatch(player -> player.seat() == hearer && player.connected());
    }
    note(Case.CHAT_UNHEARD, said.heard().seats().isEmpty());
  }

  private void refused(World.Client client, Refused refusal) {
    note(
        Case.LATE_ACCEPTANCE,
        client.asked instanceof Request.Accept && refusal.code() == ErrorCode.NOT_ALLOWED);
    if (client.asked instanceof Request.Resume) {
      assertThat(refusal.message()).doesNotContain("Check the code");
      note(Case.TOLD_THE_RESULT, refusal.ending() != null && refusal.ending().result() != null);
      note(Case.TOLD_OF_NO_GAME, refusal.ending() != null && refusal.ending().result() == null);
    }
  }

  private void note(Case what, boolean happened) {
    if (happened) {
      met.add(what);
    }
  }
}
