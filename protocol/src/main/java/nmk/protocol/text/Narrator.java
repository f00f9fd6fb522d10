package nmk.protocol.text;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import nmk.protocol.board.Focus;
import nmk.protocol.board.Notation;
import nmk.protocol.board.Sides;
import nmk.protocol.board.Style;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Effect;
import nmk.protocol.message.Event;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Player;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Status;
import nmk.protocol.message.Take;
import nmk.protocol.message.View;
import org.jspecify.annotations.Nullable;

/** Tells what happens in a room, as sentences and boards. */
final class Narrator {
  /** A game of tic-tac-toe is too short for its players to be told of reviews unasked. */
  private static final int LEAST_TO_REVIEW = 10;

  private final Stage stage;
  private final Streak streak = new Streak();
  final Mutes mutes = new Mutes();

  /** The time of the latest line of chat that was shown in this room. */
  private long chatShownUntil;

  /** The notation of the last move that the person has typed. */
  private @Nullable Notation typedIn;

  Narrator(Stage stage) {
    this.stage = stage;
  }

  Style style() {
    return typedIn == null ? stage.style() : stage.style().in(typedIn);
  }

  void answerIn(Notation notation) {
    if (style().isForAPerson() && notation != style().notation()) {
      typedIn = notation;
      stage.notationChanged(notation);
    }
  }

  /** Tells an event that the picture already shows. */
  void tell(Event event, Picture picture) {
    switch (event) {
      case Event.State state -> state(state, picture);
      case Event.Moved moved -> moved(moved, picture);
      case Event.Over over -> over(over, picture);
      case Event.Offered offered -> offered(offered, picture);
      case Event.Declined declined -> declined(declined, picture);
      case Event.Withdrawn withdrawn ->
          say(subject(withdrawn.seat(), picture) + " withdraws the offer.");
      case Event.Presence presence ->
          say(
              subject(presence.seat(), picture)
                  + (presence.connected()
                      ? " is back."
                      : " has lost the connection." + seatKept(presence.forfeit())));
      case Event.Said said -> said(said);
      case Event.Hinted hinted -> hinted(hinted);
      case Event.Left left -> say(subject(left.seat(), picture) + " has left.");
      default -> {}
    }
  }

  /** Tells what a person should know on entering, and would not see on the board. */
  void introduce(Event.State state) {
    chatShownUntil = 0;
    streak.clear();
    List<String> rules = rules(state, style().isForAPerson());
    // Whoever plays a variant unawares cannot make sense of the game.
    if (state.view() instanceof View.Trios trios && !trios.rules().isEmpty()) {
      sayAtLength(rules);
    } else {
      rules.forEach(this::say);
    }
  }

  void tellRules(Picture picture) {
    sayAtLength(rules(picture.state(), /* all= */ true));
  }

  private static List<String> rules(Event.State state, boolean all) {
    List<String> rules =
        new ArrayList<>(RuleSentences.of(state.view(), state.settings().clock(), all));
    Sentences.presetMoves(state.opening()).ifPresent(rules::add);
    return rules;
  }

  /** Tells what a new state means, where the state alone does not show it. */
  void tellChange(Picture before, Picture now) {
    Event.State old = before.state();
    if (old.status() != Status.WAITING && now.state().status() == Status.WAITING) {
      say(
          "The game has no result, and the seat is open again."
              + (old.stats().games() > 0 ? " The score starts anew." : ""));
      if (old.stats().games() > 0 && style().isForAPerson()) {
        List<Integer> wins = old.stats().wins();
        say(
            "It was %s %d, %s %d."
                .formatted(before.name(1), wins.get(0), before.name(2), wins.get(1)));
      }
    } else if (now.continues(before) && old.ply() > now.state().ply()) {
      say("The move is taken back.");
    } else if (now.continues(before) && before.taken().size() > now.taken().size()) {
      say("The choice is taken back.");
    } else if (now.continues(before) && before.taken().size() < now.taken().size()) {
      // The other seat chooses first, and the starter only after "more".
      int first = old.settings().first();
      int chooser = now.taken().size() == 1 ? Seats.other(first) : first;
      say(Swap2Sentences.choice(chooser, now.taken().getLast(), now::name));
    } else if (before.isPaused() && !now.isPaused() && now.state().status() == Status.PLAYING) {
      say("The clocks are running.");
    }
  }

  /** The question about a rematch needs no repeating, since it is the prompt. */
  void repeatOffer(Picture picture) {
    Event.Offered offer = picture.state().offer();
    if (offer != null && picture.offerToMe().isPresent()) {
      offered(offer, picture);
    }
  }

  private void hinted(Event.Hinted hinted) {
    String reason = hinted.reason() == null ? "" : " (" + hinted.reason() + ")";
    Take take = hinted.take();
    if (take == null) {
      say("hint : " + style().notation().spell(hinted.play()) + reason);
      stage.pointAt(hinted.play());
    } else {
      say("hint : take " + take.word() + reason);
    }
  }

  private void said(Event.Said said) {
    Long at = said.at();
    boolean toldAgain = said.heard() == null;
    if (mutes.hides(said.name()) || (toldAgain && at != null && at <= chatShownUntil)) {
      return;
    }
    chatShownUntil = at == null ? chatShownUntil : at;
    say("<" + said.name() + (said.seat() == Seats.NONE ? ", watching> " : "> ") + said.text());
  }

  private static String seatKept(@Nullable Long millis) {
    return millis == null
        ? ""
        : " The seat is kept for " + Sentences.span(Duration.ofMillis(millis)) + ".";
  }

  void board(Picture picture, @Nullable Cell focus) {
    if (style().isFullScreen() && picture.state().status() != Status.WAITING) {
      if (focus != null) {
        stage.pointAt(focus);
      }
      return;
    }
    picture.print(style(), Focus.around(focus)).forEach(stage::say);
    List<Long> clocks = picture.state().clocks();
    if (clocks != null) {
      say(Sentences.clocks(clocks, picture::name));
    }
  }

  /** Returns false for an event that only makes sense in a room. */
  boolean tellOutsideRoom(Event event) {
    switch (event) {
      case Event.Rooms page ->
          page(
              page.rooms().stream().map(Sentences::listing).toList(),
              "public rooms",
              "list",
              page.next());
      case Event.Games page ->
          page(
              page.games().stream().map(Sentences::listing).toList(),
              "finished games",
              "history",
              page.next());
      case Event.Recorded recorded -> record(recorded.record());
      case Event.Closing closing ->
          say(
              closing.reason() == Event.Closing.Reason.REPLACED
                  ? "Another connection has taken over your seat."
                  : "The server is shutting down, or is handing your game to another.");
      default -> {
        return false;
      }
    }
    return true;
  }

  private void page(List<String> entries, String what, String command, @Nullable Long next) {
    List<String> lines = new ArrayList<>(entries);
    if (entries.isEmpty()) {
      lines.add("There are no " + what + ".");
    }
    if (next != null) {
      lines.add("For more, type: " + command + " " + next);
    }
    sayAtLength(lines);
  }

  private void record(GameRecord game) {
    IntFunction<String> names = seat -> Sentences.name(game.players(), seat);
    Notation notation = style().notation();
    List<String> lines = new ArrayList<>();
    Sentences.presetMoves(game.opening()).ifPresent(lines::add);
    for (Event.Moved move : game.moves()) {
      lines.add(move.ply() + ". " + Sentences.plays(names.apply(move.seat()), move, notation));
      Swap2Sentences.choiceAfter(move, game).ifPresent(lines::add);
    }
    lines.add(
        game.result() == null ? "The game is not over." : Sentences.outcome(game.result(), names));
    sayAtLength(lines);
  }

  void sayAtLength(List<String> sentences) {
    stage.sayAtLength(sentences.stream().map(Printable::of).toList());
  }

  /** Names and messages come from other machines, so none is trusted to be plain text. */
  void say(String sentence) {
    stage.say(Printable.of(sentence));
  }

  private void state(Event.State state, Picture picture) {
    if (state.status() == Status.WAITING) {
      stage.invitation(Printable.of(state.room()), RuleSentences.title(state)).forEach(stage::say);
      say("Waiting for the other player...");
      return;
    }
    boolean allHere = state.players().stream().allMatch(Player::connected);
    // A full screen shows the sides, but not for how long a seat is kept.
    if (state.settings().opponent() == Settings.Against.HUMAN
        && !(style().isFullScreen() && allHere)) {
      say(state.players().stream().map(p -> role(p, picture)).collect(Collectors.joining(" ")));
    }
    if (style().labels() || !picture.isBlank()) {
      board(picture, null);
    }
    if (picture.isPaused()) {
      say("The clocks wait until both players are here.");
    }
    if (state.result() != null) {
      say(Sentences.outcome(state.result().result(), picture::name));
    }
    if (state.offer() != null) {
      offered(state.offer(), picture);
    }
    tellTurn(state.turn(), picture);
  }

  private static String role(Player player, Picture picture) {
    String who = Sentences.opening(player.name()) + (picture.plays(player.seat()) ? " (you)" : "");
    String side = " is " + Sides.name(player.symbol());
    boolean opens = player.seat() == picture.state().settings().first();
    String role = who + (!picture.hasOpenSides() ? side : opens ? " starts" : " goes second");
    if (Picture.hasLeft(player)) {
      return role + ", and has left.";
    }
    return role + (player.connected() ? "." : ", and is away." + seatKept(player.forfeit()));
  }

  private void moved(Event.Moved moved, Picture picture) {
    String plays = Sentences.plays(picture.name(moved.seat()), moved, style().notation());
    if (style().isFullScreen()) {
      // The last move has a line of its own there, but the reply to it would soon hide its flips.
      if (moved.effect() instanceof Effect.Placed placed && !placed.flipped().isEmpty()) {
        picture.flips(style()).ifPresent(flips -> say(plays + " and " + flips));
      }
      picture.nextStep().ifPresent(this::say);
      return;
    }
    if (!picture.plays(moved.seat())) {
      say(plays);
    }
    picture.flips(style()).ifPresent(this::say);
    // The last board waits for "over", which brings the line to mark.
    if (moved.turn() != Seats.NONE) {
      board(picture, null);
      tellTurn(moved.turn(), picture);
    }
  }

  void tellOpponentIsDue(Picture picture, int seat) {
    say("You play " + picture.name(Seats.other(seat)) + ", as soon as you are both here.");
  }

  /** For a room that closes with its game, and takes the full screen with it. */
  void tellLastOf(Event.Over over, Picture picture) {
    if (style().isFullScreen()) {
      picture.print(style(), Focus.LAST_MOVE).forEach(stage::say);
    }
    outcome(over, picture);
  }

  private void outcome(Event.Over over, Picture picture) {
    Event.Moved last = picture.state().last();
    if (last != null && last.turn() == Seats.NONE) {
      board(picture, null);
    }
    say(Sentences.outcome(over.result(), picture::name));
  }

  private void over(Event.Over over, Picture picture) {
    outcome(over, picture);
    if (over.stats().games() == 1 && offersReview(picture)) {
      say("To see where the game turned, type review.");
    }
    Settings settings = picture.state().settings();
    if (style().isForAPerson()
        && settings.opponent() == Settings.Against.COMPUTER
        && picture.plays(1)) {
      streak
          .note(over.stats().games(), over.result().winner(), settings.level())
          .ifPresent(this::say);
    }
  }

  /** Whether this is a player whose finished game is worth being told of reviews. */
  boolean offersReview(Picture picture) {
    return style().isForAPerson()
        && picture.mayPlayAgain()
        && picture.state().ply() >= LEAST_TO_REVIEW;
  }

  private void tellTurn(int turn, Picture picture) {
    picture.nextStep().ifPresent(this::say);
    if (turn != Seats.NONE
        && !picture.isMyTurn()
        && !picture.isComputersTurn()
        && !style().isFullScreen()) {
      say(Sentences.waitingFor(picture.name(turn)));
    }
  }

  private void offered(Event.Offered offered, Picture picture) {
    if (picture.plays(offered.seat())) {
      say("Waiting for " + picture.name(Seats.other(offered.seat())) + " to answer...");
    } else {
      say(Sentences.offer(offered, picture));
    }
  }

  private void declined(Event.Declined declined, Picture picture) {
    if (!picture.plays(declined.seat())) {
      String what =
          switch (declined.offer()) {
            case AGAIN -> "a rematch";
            case UNDO -> "the undo";
            case DRAW -> "the draw";
          };
      say(subject(declined.seat(), picture) + " declines " + what + ".");
    }
  }

  private static String subject(int seat, Picture picture) {
    return Sentences.opening(picture.name(seat));
  }
}
