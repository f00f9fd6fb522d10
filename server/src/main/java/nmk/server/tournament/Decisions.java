package nmk.server.tournament;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Levels;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Request;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Table;
import nmk.server.journal.Sitting;
import nmk.server.journal.TournamentEntry;
import nmk.server.room.rules.Names;
import org.jspecify.annotations.Nullable;

/** The rules for entering a tournament, and for what its organizer may do. They change nothing. */
public final class Decisions {
  /** The entries to write, or else why there are none. */
  public record Decision(List<TournamentEntry> entries, @Nullable Refused refusal) {
    public static Decision to(TournamentEntry... entries) {
      return new Decision(List.of(entries), null);
    }

    public static Decision refused(ErrorCode code, String message) {
      return new Decision(List.of(), new Refused(code, message));
    }
  }

  /** One of each half level. Their games take the cores, whether or not anybody is there. */
  private static final int MOST_COMPUTERS = 9;

  /**
   * The largest round robin needs 20,000. Past this, nothing is taken that can be repeated at will.
   */
  private static final int MOST_ENTRIES = 25_000;

  private static final Decision TOO_LONG =
      Decision.refused(ErrorCode.NOT_ALLOWED, "That tournament has been changed too often.");

  private static final Decision OVER =
      Decision.refused(ErrorCode.NOT_PLAYING, "That tournament has no more rounds to play.");

  private static final Decision REMOVED =
      Decision.refused(
          ErrorCode.NOT_ALLOWED, "The organizer has removed you from that tournament.");

  private Decisions() {}

  /** A name that another entrant has is amended. */
  public static Decision enter(Tournament tournament, Sitting.Occupant newcomer) {
    Optional<Entrant> known =
        tournament.entrants.stream()
            .filter(
                each -> newcomer.player() != null && newcomer.player().equals(each.who.player()))
            .findFirst();
    if (known.isPresent()) {
      return enterAgain(tournament, known.get(), requireNonNull(newcomer.tokenHash()));
    }
    if (tournament.isEnding()) {
      return OVER;
    }
    int most = tournament.terms.format().mostEntrants;
    if (tournament.entrants.size() >= most) {
      return Decision.refused(
          ErrorCode.ROOM_FULL, "That tournament has its " + most + " entrants.");
    }
    if (tournament.terms.rated() && newcomer.player() == null && newcomer.level() == null) {
      return Decision.refused(
          ErrorCode.NOT_REGISTERED, "That tournament is rated, so you need a registered name.");
    }
    String usual = "player " + (tournament.entrants.size() + 1);
    String name = Names.amend(newcomer.name(), usual, key -> tournament.named(key).isPresent());
    return Decision.to(new TournamentEntry.Entered(newcomer.named(name)));
  }

  /** The login has shown who it is, so a token that was lost does no harm. */
  private static Decision enterAgain(Tournament tournament, Entrant entrant, String tokenHash) {
    Decision back = comeBack(tournament, entrant);
    if (back.refusal() != null) {
      return back;
    }
    List<TournamentEntry> entries = new ArrayList<>(back.entries());
    entries.add(new TournamentEntry.Rekeyed(entrant.number, tokenHash));
    return tournament.entries() < MOST_ENTRIES ? new Decision(entries, null) : TOO_LONG;
  }

  public static Decision comeBack(Tournament tournament, Entrant entrant) {
    if (entrant.absence == Table.Absence.REMOVED) {
      return REMOVED;
    }
    return tournament.isEnding() ? Decision.to() : mark(entrant, null);
  }

  /** A connection may come back by itself, so unlike {@link #comeBack} it ends no retirement. */
  public static Decision reconnect(Tournament tournament, Entrant entrant) {
    return entrant.absence == Table.Absence.WITHDRAWN
        ? Decision.to()
        : comeBack(tournament, entrant);
  }

  public static Decision retire(Tournament tournament, Entrant entrant) {
    if (entrant.absence == Table.Absence.REMOVED || tournament.stage() == Table.Stage.OVER) {
      return Decision.to();
    }
    return tournament.entries() < MOST_ENTRIES ? mark(entrant, Table.Absence.WITHDRAWN) : TOO_LONG;
  }

  private static Decision mark(Entrant entrant, Table.@Nullable Absence absence) {
    return entrant.absence == absence
        ? Decision.to()
        : Decision.to(new TournamentEntry.Marked(entrant.number, absence));
  }

  /** To start twice is to start once. */
  public static Decision start(Tournament tournament) {
    if (tournament.stage() != Table.Stage.OPEN) {
      return Decision.to();
    }
    return tournament.present().size() < 2
        ? Decision.refused(ErrorCode.NOT_PLAYING, "A tournament needs at least two entrants.")
        : Decision.to(new TournamentEntry.Started());
  }

  public static Decision direct(Tournament tournament, Request.Direct order) {
    if (tournament.entries() >= MOST_ENTRIES && order.action() != Request.Direct.Order.FINISH) {
      return TOO_LONG;
    }
    boolean paused = tournament.isPaused();
    boolean chat = tournament.allowsChat();
    return switch (order.action()) {
      case PAUSE -> onlyIf(!paused, new TournamentEntry.Switched(true, chat));
      case GO_ON ->
          onlyIf(paused || tournament.waitsForTheAway(), new TournamentEntry.Switched(false, chat));
      case CHAT_OFF -> onlyIf(chat, new TournamentEntry.Switched(paused, false));
      case CHAT_ON -> onlyIf(!chat, new TournamentEntry.Switched(paused, true));
      case FINISH -> onlyIf(!tournament.isEnding(), new TournamentEntry.Ended());
      case ADD_COMPUTER -> addComputer(tournament, requireNonNull(order.level()));
      case REMOVE, CORRECT ->
          tournament
              .named(requireNonNull(order.name()))
              .map(entrant -> about(entrant, tournament, order))
              .orElse(
                  Decision.refused(
                      ErrorCode.BAD_REQUEST,
                      "No entrant is called " + Printable.quote(order.name()) + "."));
    };
  }

  private static Decision onlyIf(boolean changesSomething, TournamentEntry entry) {
    return changesSomething ? Decision.to(entry) : Decision.to();
  }

  private static Decision addComputer(Tournament tournament, double level) {
    if (tournament.entrants.stream().filter(each -> each.who.level() != null).count()
        >= MOST_COMPUTERS) {
      return Decision.refused(
          ErrorCode.NOT_ALLOWED, "A tournament takes at most " + MOST_COMPUTERS + " computers.");
    }
    return enter(
        tournament, new Sitting.Occupant("level " + Levels.spell(level), null, null, null, level));
  }

  private static Decision about(Entrant entrant, Tournament tournament, Request.Direct order) {
    if (order.action() == Request.Direct.Order.REMOVE) {
      return mark(entrant, Table.Absence.REMOVED);
    }
    // Without a round it is the last game with a result: the next may just have begun.
    Integer round = order.round();
    return tournament.games.reversed().stream()
        .filter(game -> game.first.equals(entrant) || game.second.equals(entrant))
        .filter(game -> !game.isRunning() && (round == null || game.round == round))
        .findFirst()
        .map(game ->
            correct(game, game.first.equals(entrant) ? 1 : 2, requireNonNull(order.points())))
        .orElse(Decision.refused(ErrorCode.BAD_REQUEST, "That entrant has finished no such game."));
  }

  private static Decision correct(Encounter game, int seat, double points) {
    int winner = points == 1 ? seat : points == 0 ? Seats.other(seat) : Seats.NONE;
    return Decision.to(new TournamentEntry.Corrected(game.number, winner));
  }
}
