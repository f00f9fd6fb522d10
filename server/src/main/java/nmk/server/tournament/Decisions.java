package nmk.server.tournament;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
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

  private static final Decision OVER =
      Decision.refused(ErrorCode.NOT_PLAYING, "That tournament has no more rounds to play.");

  private static final Decision REMOVED =
      Decision.refused(
          ErrorCode.NOT_ALLOWED, "The organizer has removed you from that tournament.");

  private Decisions() {}

  /** A name that another entrant has is amended. */
  public static Decision enter(Tournament tournament, Sitting.Occupant newcomer) {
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
          ErrorCode.NOT_ALLOWED, "That tournament is rated, so you need a registered name.");
    }
    if (newcomer.player() != null
        && tournament.entrants.stream()
            .anyMatch(each -> Objects.equals(each.who.player(), newcomer.player()))) {
      return Decision.refused(
          ErrorCode.NOT_ALLOWED,
          "You have entered that tournament already. Come back to it on the same device.");
    }
    String usual = "player " + (tournament.entrants.size() + 1);
    String name = Names.amend(newcomer.name(), usual, key -> tournament.named(key).isPresent());
    return Decision.to(new TournamentEntry.Entered(newcomer.named(name)));
  }

  public static Decision comeBack(Tournament tournament, Entrant entrant) {
    if (entrant.absence == Table.Absence.REMOVED) {
      return REMOVED;
    }
    return entrant.isPresent() || tournament.isEnding()
        ? Decision.to()
        : Decision.to(new TournamentEntry.Marked(entrant.number, null));
  }

  public static Decision retire(Tournament tournament, Entrant entrant) {
    return entrant.absence == Table.Absence.REMOVED || tournament.stage() == Table.Stage.OVER
        ? Decision.to()
        : Decision.to(new TournamentEntry.Marked(entrant.number, Table.Absence.WITHDRAWN));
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
    boolean paused = tournament.isPaused();
    boolean chat = tournament.allowsChat();
    return switch (order.action()) {
      case PAUSE -> Decision.to(new TournamentEntry.Switched(true, chat));
      case GO_ON -> Decision.to(new TournamentEntry.Switched(false, chat));
      case CHAT_OFF -> Decision.to(new TournamentEntry.Switched(paused, false));
      case CHAT_ON -> Decision.to(new TournamentEntry.Switched(paused, true));
      case FINISH -> Decision.to(new TournamentEntry.Ended());
      case ADD_COMPUTER -> {
        String name = "level " + Levels.spell(requireNonNull(order.level()));
        yield enter(tournament, new Sitting.Occupant(name, null, null, null, order.level()));
      }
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

  private static Decision about(Entrant entrant, Tournament tournament, Request.Direct order) {
    if (order.action() == Request.Direct.Order.REMOVE) {
      return Decision.to(new TournamentEntry.Marked(entrant.number, Table.Absence.REMOVED));
    }
    // Without a round it is the last game with a result: the next may just have begun.
    Integer round = order.round();
    return tournament.games.reversed().stream()
        .filter(game -> game.first.equals(entrant) || game.second.equals(entrant))
        .filter(game -> round == null ? !game.isRunning() : game.round == round)
        .findFirst()
        .map(game ->
            correct(game, game.first.equals(entrant) ? 1 : 2, requireNonNull(order.points())))
        .orElse(Decision.refused(ErrorCode.BAD_REQUEST, "That entrant has played no such game."));
  }

  private static Decision correct(Encounter game, int seat, double points) {
    int winner = points == 1 ? seat : points == 0 ? Seats.other(seat) : Seats.NONE;
    return Decision.to(new TournamentEntry.Corrected(game.number, winner));
  }
}
