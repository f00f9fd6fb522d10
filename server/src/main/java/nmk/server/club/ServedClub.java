package nmk.server.club;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Request;
import nmk.protocol.message.RoomCodes;
import nmk.server.lobby.Club;
import nmk.server.lobby.Session;
import nmk.server.room.Call;
import org.jspecify.annotations.Nullable;

/** Says which part of the club answers which request, and gives each request its sender's name. */
public final class ServedClub implements Club {
  private final Accounts accounts;
  private final Tournaments tournaments;

  /** {@code operatorKey} is asked each time, and is empty if the operator has none. */
  public ServedClub(Grounds grounds, Supplier<Optional<String>> operatorKey) {
    accounts = new Accounts(grounds.rooms().context(), operatorKey);
    tournaments = new Tournaments(grounds, accounts);
  }

  @Override
  public void screen(Session session, Call call, Consumer<Call> lobby) {
    // The server that relays a client has done all of this.
    if (session.isRelayed()) {
      lobby.accept(call);
      return;
    }
    switch (call.request()) {
      case Request.OfPlayers request -> accounts.answer(session, call, request);
      case Request.Organize organize -> tournaments.organize(session, call, organize);
      case Request.OfATournament request -> tournaments.answer(session, call, request);
      case Request.Join join when isTournament(join.room()) ->
          tournaments.answer(
              session, call, new Request.Enter(requireNonNull(join.room()), join.name(), null));
      case Request.Watch watch when isTournament(watch.room()) ->
          tournaments.answer(session, call, new Request.Standings(watch.room(), null, true));
      case Request.Create create
          when create.settings().isRated() && accounts.of(session).isEmpty() ->
          call.refuse(
              ErrorCode.NOT_REGISTERED, "A rated game needs a registered name. Register first.");
      case Request.Create _, Request.Join _, Request.Watch _ ->
          lobby.accept(
              new Call(session, named(session, call.request()), call.id(), call.arrived()));
      default -> {
        if (!tournaments.takes(session, call)) {
          lobby.accept(call);
        }
      }
    }
  }

  private static boolean isTournament(@Nullable String code) {
    return code != null && RoomCodes.isTournament(code);
  }

  private Request named(Session session, Request entrance) {
    return switch (entrance) {
      case Request.Create create ->
          new Request.Create(
              create.setup(),
              create.settings(),
              accounts.nameFor(session, create.name()),
              create.moves(),
              create.taken());
      case Request.Join join ->
          new Request.Join(join.room(), accounts.nameFor(session, join.name()), join.filter());
      case Request.Watch watch ->
          new Request.Watch(watch.room(), accounts.nameFor(session, watch.name()));
      default -> entrance;
    };
  }

  @Override
  public void tick() {
    accounts.tick();
    tournaments.tick();
  }
}
