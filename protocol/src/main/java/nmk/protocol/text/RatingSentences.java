package nmk.protocol.text;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import nmk.protocol.message.Event;
import nmk.protocol.message.Levels;

/** Ratings in words and tables. Names in them are not yet safe to print. */
public final class RatingSentences {
  private static final int GAMES_LISTED = 15;

  private RatingSentences() {}

  public static List<String> leaders(String kind, List<Event.Players.Rated> players) {
    if (players.isEmpty()) {
      return List.of("Nobody has a rating for " + kind + " yet.");
    }
    List<String> lines =
        new ArrayList<>(List.of("Ratings for " + kind, "  #  rating    games  name"));
    int place = 0;
    for (Event.Players.Rated player : players) {
      lines.add(
          String.format(
              Locale.ROOT,
              "%3d  %-10s %4d  %s",
              ++place,
              rating(player.rating(), player.deviation()),
              player.games(),
              player.name()));
    }
    return List.copyOf(lines);
  }

  public static List<String> profile(Event.Profile profile) {
    List<String> lines = new ArrayList<>();
    lines.add(
        profile.name() + (profile.ratings().isEmpty() ? " has no rating yet." : " is rated:"));
    for (Event.Profile.Rating each : profile.ratings()) {
      lines.add(
          "  %s  %s after %s, about level %s"
              .formatted(
                  each.kind(),
                  rating(each.rating(), each.deviation()),
                  Sentences.count(each.games(), "game"),
                  Levels.spell(each.level())));
    }
    if (!profile.games().isEmpty()) {
      lines.add("The latest games:");
    }
    profile.games().stream().limit(GAMES_LISTED).map(RatingSentences::game).forEach(lines::add);
    return lines;
  }

  private static String game(Event.Profile.Played game) {
    return "  %s  %s  %s  %s%s"
        .formatted(
            LocalDate.ofInstant(Instant.ofEpochSecond(game.ended()), ZoneOffset.UTC),
            game.room() == null ? "private" : game.room() + " " + game.number(),
            game.kind(),
            game.points() == 1 ? "won" : game.points() == 0 ? "lost" : "drawn",
            game.rating() == null ? "" : ", then rated " + Math.round(game.rating()));
  }

  /** The rating that the latest game has changed. */
  static Optional<String> afterGame(Event.Profile profile) {
    return profile.games().stream()
        .limit(1)
        .flatMap(game -> profile.ratings().stream().filter(each -> each.kind().equals(game.kind())))
        .findFirst()
        .map(now ->
            "Your rating for %s is now %s. Level %s suits you."
                .formatted(
                    now.kind(), rating(now.rating(), now.deviation()), Levels.spell(now.level())));
  }

  private static String rating(double rating, double deviation) {
    return Math.round(rating) + " ± " + Math.round(deviation);
  }
}
