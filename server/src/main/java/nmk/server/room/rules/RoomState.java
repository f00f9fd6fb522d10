package nmk.server.room.rules;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import nmk.protocol.message.Event;
import nmk.protocol.message.Offer;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings.Against;
import nmk.protocol.message.Status;
import nmk.protocol.message.Take;
import nmk.protocol.message.TimeControl;
import nmk.server.game.ForbiddenMoveException;
import nmk.server.game.Game;
import nmk.server.game.Playback;
import nmk.server.game.Rulebook;
import nmk.server.journal.Entry;
import nmk.server.journal.Moves;
import nmk.server.journal.OpenRoom;
import nmk.server.journal.SavedRoom;
import nmk.server.journal.Sitting;
import nmk.server.journal.Sitting.Chosen;
import org.jspecify.annotations.Nullable;

/**
 * All that a room's rules go by. What is stored changes only by entries. An open offer, who is
 * connected, and the time that the turn at hand has taken are not stored.
 */
public final class RoomState {
  private static final int LEAST_GRACE_IN_A_ROUND = 10;
  private static final int MOST_GRACE_IN_A_ROUND = 120;

  public final TurnClock clock = new TurnClock();
  public final Attendance attendance;
  private final Rulebook rulebook;
  private final OpenRoom stored;
  private final Against opponent;
  private final @Nullable TimeControl control;

  /** A bit for each seat that the computer plays. */
  private final int computers;

  private Game game;
  private Status status;
  private Event.@Nullable Offered offer;
  private boolean rematchDropped;
  private long revision;

  /** A bit for each seat whose player has come to this game, and not just seemed to be there. */
  private int seen;

  /** Plays the moves again, on any thread. Nobody is connected yet. */
  public RoomState(Rulebook rulebook, SavedRoom saved, Duration grace, long now)
      throws ForbiddenMoveException {
    Sitting sitting = saved.sitting();
    this.rulebook = rulebook;
    stored = new OpenRoom(sitting);
    opponent = sitting.settings().opponent();
    control = sitting.settings().clock();
    game = start(rulebook, sitting);
    status = sitting.status();
    attendance = new Attendance(graceMillis(sitting, grace), now);
    computers =
        sitting.seats().filter(seat -> sitting.levelOf(seat) != null).map(seat -> 1 << seat).sum();
    List<Take> taken = sitting.taken();
    for (Entry.Moved move : saved.moves()) {
      Playback.play(game, move.play(), move.clocks());
      Playback.choose(game, taken);
      stored.apply(move);
      if (game.result() != null && sitting.end() == null) {
        throw new ForbiddenMoveException(ply(), "It ends the game. Stop before it.");
      }
    }
    awaitTheAbsent(now);
    clock.begin(now);
  }

  /** A whole round waits for one who does not come, so it waits no longer than their clock. */
  private static long graceMillis(Sitting sitting, Duration usual) {
    TimeControl clock = sitting.settings().clock();
    if (sitting.tournament() == null || clock == null) {
      return usual.toMillis();
    }
    int seconds = Math.clamp(clock.seconds(), LEAST_GRACE_IN_A_ROUND, MOST_GRACE_IN_A_ROUND);
    return Math.min(usual.toMillis(), 1000L * seconds);
  }

  static Game start(Rulebook rulebook, Sitting sitting) {
    return rulebook.start(sitting.setup(), sitting.settings().first(), sitting.deal());
  }

  public void apply(List<Entry> entries, long now) {
    boolean begins = status == Status.WAITING;
    for (Entry entry : entries) {
      stored.apply(entry);
      if (entry instanceof Entry.Began) {
        game = start(rulebook, sitting());
        begins = true;
      }
    }
    Status before = status;
    // Whatever is stored, but for an ordinary move, makes an offer pointless.
    if (entries.size() > 1 || !(entries.getFirst() instanceof Entry.Moved)) {
      status = sitting().status();
      offer = null;
      rematchDropped = false;
    }
    if (followMoves() || status != before) {
      revision++;
      if (begins) {
        seen = 0;
        awaitTheAbsent(now);
      }
      clock.begin(now);
    }
  }

  /** Brings the game to the stored moves and choices, and says whether it had to. */
  private boolean followMoves() {
    Moves moves = stored.moves();
    List<Chosen> choices = sitting().choicesMade();
    int before = ply() + game.taken().size();
    while (ply() > moves.size() || game.taken().size() > choices.size()) {
      game.undo();
    }
    while (ply() < moves.size()) {
      game.play(moves.play(ply() + 1));
    }
    if (game.taken().size() < choices.size()) {
      game.choose(choices.getLast().take());
    }
    return ply() + choices.size() != before;
  }

  /** No clock runs until both players have been present in the game, and on this server. */
  private void awaitTheAbsent(long now) {
    for (int seat = 1; seat <= 2; seat++) {
      if (attendance.isAway(seat, sitting())) {
        clock.await(seat, now);
      } else {
        clock.stopAwaiting(seat, now);
      }
    }
  }

  /** In a tournament, whose entrants are seated at once. They then get one state, and not two. */
  public void startClocks(long now) {
    clock.stopAwaiting(1, now);
    clock.stopAwaiting(2, now);
  }

  public void observe(Event event, long now) {
    switch (event) {
      case Event.Offered offered -> offer = offered;
      case Event.Declined declined -> {
        offer = null;
        rematchDropped = declined.offer() == Offer.AGAIN;
      }
      case Event.Withdrawn withdrawn -> {
        offer = null;
        rematchDropped = withdrawn.offer() == Offer.AGAIN;
      }
      case Event.Left left when left.seat() != Seats.NONE -> connect(left.seat(), false, now);
      default -> {}
    }
  }

  public void connect(int seat, boolean connected, long now) {
    attendance.set(seat, connected, now);
    if (connected) {
      seen |= 1 << seat;
      clock.stopAwaiting(seat, now);
    }
  }

  /**
   * A socket can be dead long before that is known. So one who was waiting for the game, and whose
   * connection breaks before their first move, counts as not having been present. Says if so.
   */
  public boolean doubtPresence(int seat, long now) {
    boolean doubtful =
        control != null
            && opponent == Against.HUMAN
            && status == Status.PLAYING
            && (seen & (1 << seat)) == 0
            && !hasMoved(seat);
    if (doubtful) {
      clock.refund(seat == turn() ? Long.MAX_VALUE : 0, now);
      clock.await(seat, now);
    }
    return doubtful;
  }

  public Sitting sitting() {
    return stored.sitting();
  }

  public SavedRoom saved() {
    return stored.saved();
  }

  Moves moves() {
    return stored.moves();
  }

  /** To be asked, and never changed. */
  public Game game() {
    return game;
  }

  public Status status() {
    return status;
  }

  public boolean isAgainst(Against kind) {
    return opponent == kind;
  }

  public @Nullable TimeControl control() {
    return control;
  }

  public int ply() {
    return game.ply();
  }

  public int turn() {
    return status == Status.PLAYING ? game.turn() : Seats.NONE;
  }

  /** The seat whose connection moves for this one. One connection may hold both. */
  public int holderOf(int seat) {
    return opponent == Against.SELF && seat != Seats.NONE ? 1 : seat;
  }

  public boolean isComputers(int seat) {
    return (computers & (1 << seat)) != 0;
  }

  public boolean hasAComputer() {
    return computers != 0;
  }

  /** The computer always is. */
  public boolean isConnected(int seat) {
    return isComputers(seat) || attendance.isConnected(holderOf(seat));
  }

  /** The number of the seat's last move, or 0. */
  int lastPlyOf(int seat) {
    int ply = ply();
    while (ply > 0 && game.mover(ply) != seat) {
      ply--;
    }
    return ply;
  }

  /** The seat's choice of swap2, unless it has moved since. */
  Optional<Chosen> lastChoiceOf(int seat) {
    return sitting().choicesMade().stream()
        .filter(choice -> choice.seat() == seat && choice.ply() >= lastPlyOf(seat))
        .findFirst();
  }

  /** The choice that has followed the last move, if one has. */
  @Nullable Chosen freshChoice() {
    List<Chosen> choices = sitting().choicesMade();
    return !choices.isEmpty() && choices.getLast().ply() == ply() ? choices.getLast() : null;
  }

  /** A choice counts as a move. What an opening holds is not the seat's own. */
  boolean hasMoved(int seat) {
    return lastPlyOf(seat) > sitting().openingMoves()
        || lastChoiceOf(seat).filter(choice -> !choice.preset()).isPresent();
  }

  Event.@Nullable Offered offer() {
    return offer;
  }

  boolean wasRematchDropped() {
    return rematchDropped;
  }

  /** Grows whenever the position or the status changes. */
  public long revision() {
    return revision;
  }

  /** Whether a game's clocks stand still until a player has come. */
  public boolean clocksWait() {
    return control != null && status == Status.PLAYING && clock.isWaitingForAPlayer();
  }

  /** Both seats' milliseconds when the turn at hand began; null in a game without clocks. */
  @Nullable List<Long> clocksAtTurn() {
    if (control == null || ply() == 0) {
      return startingClocks(control);
    }
    Chosen choice = freshChoice();
    return choice == null ? moves().clocksAfter(ply()) : choice.clocks();
  }

  public static @Nullable List<Long> startingClocks(@Nullable TimeControl control) {
    return control == null ? null : Collections.nCopies(2, 1000L * control.seconds());
  }
}
