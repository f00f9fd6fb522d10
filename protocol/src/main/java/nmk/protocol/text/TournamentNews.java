package nmk.protocol.text;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import nmk.protocol.message.Event;
import nmk.protocol.message.Table;
import org.jspecify.annotations.Nullable;

/** Says what is new in each table of one tournament. Its lines are not yet safe to print. */
public final class TournamentNews {
  private record Meeting(int round, List<String> names) {}

  private final @Nullable String own;
  private Event.@Nullable Tournament before;
  private Map<Meeting, List<String>> results = Map.of();
  private int tableTold;

  /** {@code own} is an entrant's name. Whoever has none hears of everybody. */
  public TournamentNews(@Nullable String own) {
    this.own = own;
  }

  public List<String> of(Event.Tournament now, int width) {
    List<String> lines = new ArrayList<>();
    tellCorrections(now, lines);
    if (now.status() == Table.Stage.OVER) {
      if (before == null
          || before.status() != now.status()
          || !before.players().equals(now.players())) {
        lines.addAll(TournamentSentences.table(now, width));
        lines.add(TournamentSentences.ending(now));
      }
    } else {
      tellEntrants(now, lines);
      tellRound(now, width, lines);
      tellSwitches(now, lines);
    }
    before = now;
    return lines;
  }

  private void tellCorrections(Event.Tournament now, List<String> lines) {
    Map<Meeting, List<String>> known = results;
    results = results(now);
    results.forEach((meeting, result) -> {
      if (!result.equals(known.getOrDefault(meeting, result))) {
        lines.add("A result of round " + meeting.round() + " is corrected:");
        lines.addAll(result);
      }
    });
  }

  private Map<Meeting, List<String>> results(Event.Tournament table) {
    return table.games().stream()
        .filter(game -> game.winner() != null && (own == null || game.names().contains(own)))
        .collect(
            Collectors.groupingBy(
                game -> new Meeting(game.round(), game.names()),
                LinkedHashMap::new,
                Collectors.mapping(TournamentSentences::game, Collectors.toList())));
  }

  private void tellEntrants(Event.Tournament now, List<String> lines) {
    Map<String, Table.Row> known = before == null ? Map.of() : rowsByName(before);
    int entrants = known.size();
    for (Table.Row row : now.players()) {
      Table.Row old = known.get(row.name());
      boolean changed = row.absent() != (old == null ? null : old.absent());
      if (row.name().equals(own) && changed && row.absent() != null) {
        lines.add(ownAbsence(row.absent()));
      } else if (own == null && old == null) {
        String mark = row.registered() == null ? "" : " (registered)";
        lines.add("Entrant " + ++entrants + mark + ": " + row.name());
      } else if (own == null && changed) {
        lines.add(row.name() + absence(row.absent()));
      }
      // Once the games run, each reload of a page would be news.
      if (own == null && now.status() == Table.Stage.OPEN) {
        tellConnection(old, row, lines);
      }
    }
    // Whoever goes before their first round leaves no row.
    Set<String> listed = rowsByName(now).keySet();
    for (String name : known.keySet()) {
      if (!listed.contains(name) && (own == null || own.equals(name))) {
        lines.add(own == null ? name + " is out." : "You are no longer among the entrants.");
      }
    }
    if (own != null && before == null && !listed.contains(own)) {
      lines.add(ownAbsence(Table.Absence.WITHDRAWN));
    }
  }

  private static void tellConnection(Table.@Nullable Row old, Table.Row row, List<String> lines) {
    boolean offline = row.offline() != null;
    if (offline != (old != null && old.offline() != null)) {
      lines.add(row.name() + (offline ? " is not connected." : " is connected again."));
    }
  }

  private static Map<String, Table.Row> rowsByName(Event.Tournament table) {
    return table.players().stream()
        .collect(Collectors.toMap(Table.Row::name, row -> row, (a, _) -> a));
  }

  private static String ownAbsence(Table.Absence absence) {
    return switch (absence) {
      case AWAY -> "You have missed a game, so you count as away. To play on, type back.";
      case WITHDRAWN -> "You have retired. To play on after all, type back.";
      case REMOVED -> "The organizer has removed you from the tournament.";
    };
  }

  private static String absence(Table.@Nullable Absence absence) {
    return switch (absence) {
      case null -> " is back.";
      case AWAY -> " has missed a game, and counts as away.";
      case WITHDRAWN -> " has retired.";
      case REMOVED -> " is removed.";
    };
  }

  private void tellRound(Event.Tournament now, int width, List<String> lines) {
    long running = TournamentSentences.running(now);
    int finished = running == 0 ? now.round() : now.round() - 1;
    // After a quick round, the next may have begun before we hear of its end.
    if (finished > tableTold && (running == 0 || own == null)) {
      tableTold = finished;
      if (finished < now.rounds()) {
        lines.addAll(TournamentSentences.table(now, width));
      }
    }
    if (now.round() == 0 || (before != null && before.round() == now.round())) {
      return;
    }
    List<Table.Pair> games =
        now.games().stream().filter(game -> game.round() == now.round()).toList();
    if (own == null && running > 0) {
      lines.add("The games of " + TournamentSentences.round(now) + ":");
      games.stream().map(TournamentSentences::game).forEach(lines::add);
    }
    for (Table.Bye bye : now.byes()) {
      if (bye.round() == now.round() && (own == null || own.equals(bye.name()))) {
        lines.add(
            (own == null ? "  " + bye.name() + " has" : "You have")
                + " a bye in round "
                + bye.round()
                + ", which is worth a point.");
      }
    }
    if (own != null
        && running > 0
        && games.stream().noneMatch(game -> game.names().contains(own))) {
      lines.add("The others are playing " + TournamentSentences.round(now) + ".");
    }
  }

  private void tellSwitches(Event.Tournament now, List<String> lines) {
    if (now.paused() != (before != null && before.paused())) {
      lines.add(
          now.paused() ? "The next round waits for the organizer." : "The tournament goes on.");
    }
    if (now.chat() != (before == null || before.chat())) {
      lines.add(now.chat() ? "The chat is on." : "The chat is off.");
    }
  }
}
