package nmk.protocol.text;

import java.time.Duration;
import nmk.protocol.message.Event;
import nmk.protocol.message.Player;
import nmk.protocol.message.Request;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings;
import org.jspecify.annotations.Nullable;

/** The talk about registered names and ratings. */
final class Membership {
  private final Narrator narrator;
  private final Exchange exchange;

  Membership(Narrator narrator, Exchange exchange) {
    this.narrator = narrator;
    this.exchange = exchange;
  }

  /** Returns false for an event about something else. {@code asked} is whether a line asked. */
  boolean tell(Event event, boolean asked) {
    switch (event) {
      case Event.Registered own -> {
        narrator.say("You are registered as " + own.name() + ". Keep the next line to yourself.");
        narrator.say("Each time you connect, type: login " + own.name() + " " + own.key());
      }
      case Event.LoggedIn own -> narrator.say("You are logged in as " + own.name() + ".");
      case Event.Shared shared ->
          narrator.say(
              "For %s, another device can take your name with the code %s."
                  .formatted(Sentences.span(Duration.ofSeconds(shared.seconds())), shared.code()));
      case Event.Players page ->
          narrator.sayAtLength(RatingSentences.leaders(page.kind(), page.players()));
      case Event.Profile profile when asked ->
          narrator.sayAtLength(RatingSentences.profile(profile));
      case Event.Profile profile -> RatingSentences.afterGame(profile).ifPresent(narrator::say);
      default -> {
        return false;
      }
    }
    return true;
  }

  /** The server may have amended the name that was {@code wanted}. */
  void tellOwnName(Picture picture, int seat, @Nullable String wanted) {
    if (seat == Seats.NONE || wanted == null || wanted.equals(picture.name(seat))) {
      return;
    }
    boolean registered =
        picture.state().players().stream().anyMatch(p -> p.seat() == seat && isRegistered(p));
    String why = registered ? "You are registered here" : "That name is taken or cannot be seen";
    narrator.say(why + ", so you are " + picture.name(seat) + ".");
  }

  /** Guests among themselves hear nothing of this. */
  void introducePlayers(Event.State state) {
    if (state.settings().isRated()) {
      narrator.say("This game is rated.");
    } else if (state.settings().opponent() == Settings.Against.HUMAN) {
      state.players().stream()
          .filter(Membership::isRegistered)
          .forEach(player -> narrator.say(player.name() + " is a registered name."));
    }
  }

  void gameEnded(Event.State state, int seat) {
    if (state.settings().isRated() && seat != Seats.NONE) {
      exchange.send(new Request.Profile(null), null);
    }
  }

  private static boolean isRegistered(Player player) {
    return Boolean.TRUE.equals(player.registered());
  }
}
