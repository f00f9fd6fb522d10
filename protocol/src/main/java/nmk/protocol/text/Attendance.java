package nmk.protocol.text;

import java.util.List;
import java.util.Optional;
import nmk.protocol.message.Event;
import nmk.protocol.message.Request;
import nmk.protocol.message.Table;
import org.jspecify.annotations.Nullable;

/** The talk with somebody who has entered a tournament or follows one, apart from its games. */
final class Attendance {
  private static final List<String> HELP =
      List.of(
          "standings   the table, and this round's games",
          "retire      stop playing, and go on following",
          "back        play on, after you were away or have retired",
          "mute NAME   hide somebody's chat; unmute NAME shows it",
          "quit        retire and go",
          "Your games begin by themselves.");

  private static final List<String> FOLLOWERS_HELP =
      List.of("standings   the table, and this round's games", "quit        stop following");

  private final Stage stage;
  private final Narrator narrator;
  private final Exchange exchange;
  private final String code;

  /** A follower has none. */
  private final Event.@Nullable Entered entry;

  private final TournamentNews news;
  private Event.@Nullable Tournament table;

  Attendance(
      Stage stage,
      Narrator narrator,
      Exchange exchange,
      String code,
      Event.@Nullable Entered entry) {
    this.stage = stage;
    this.narrator = narrator;
    this.exchange = exchange;
    this.code = code;
    this.entry = entry;
    this.news = new TournamentNews(entry == null ? null : entry.name());
  }

  static boolean knows(Typed typed) {
    return typed.quits() || typed.is("standings", "table", "retire", "back", "leave");
  }

  /** Over a new connection. Whoever has retired stays so. */
  Request wayBack() {
    return entry == null ? following() : new Request.Resume(code, entry.token());
  }

  /** To be paired again, after being away or having retired. */
  Request wayIn() {
    return entry == null ? following() : new Request.Enter(code, null, entry.token());
  }

  Request following() {
    return new Request.Standings(code, null, /* follow= */ true);
  }

  /** What has to be sent before going. */
  Optional<Request> wayOut() {
    return entry == null ? Optional.empty() : Optional.of(new Request.Retire(code));
  }

  /** Returns false for a line that is for the game, or for nobody in particular. */
  boolean hear(Typed typed, boolean playing) {
    if (typed.is("standings", "table")) {
      exchange.send(new Request.Standings(code, null, /* follow= */ false), typed);
    } else if (entry != null && typed.is("retire")) {
      exchange.send(new Request.Retire(code), typed);
    } else if (playing || Mutes.isAbout(typed)) {
      return false;
    } else if (entry != null && typed.is("back")) {
      exchange.send(wayIn(), typed);
    } else if (typed.is("help", "?")) {
      narrator.sayAtLength(entry == null ? FOLLOWERS_HELP : HELP);
    } else if (!typed.is("")) {
      narrator.say(
          (entry == null ? "You are following" : "You have no game now")
              + ". Type standings, or help.");
    }
    return true;
  }

  void saw(Event.Tournament now, @Nullable Typed typed) {
    if (table == null) {
      String terms = " tournament " + code + ", " + TournamentSentences.terms(now) + ".";
      narrator.say(
          entry == null ? "You follow" + terms : "You are " + entry.name() + " in" + terms);
      if (now.status() == Table.Stage.OPEN) {
        narrator.say("Waiting for the organizer to start...");
      }
    }
    table = now;
    if (typed != null && typed.is("standings", "table")) {
      narrator.sayAtLength(TournamentSentences.tableAndGames(now, stage.style().width()));
    }
  }

  /** To be called outside games. Returns whether the tournament is over. */
  boolean tellNews() {
    if (table == null) {
      return false;
    }
    news.of(table, stage.style().width()).forEach(narrator::say);
    return table.status() == Table.Stage.OVER;
  }

  void gameEnded() {
    if (table != null && table.round() < table.rounds()) {
      narrator.say("Your next game begins by itself when this round is over.");
    } else {
      narrator.say("Waiting for the round to end...");
    }
  }

  /** As far as the latest table knows. */
  boolean hasEnded(String room) {
    return table != null
        && table.games().stream()
            .anyMatch(game -> room.equals(game.room()) && game.winner() != null);
  }
}
