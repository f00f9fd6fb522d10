package nmk.server.lobby;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Play;
import nmk.protocol.message.Request;
import nmk.protocol.message.RoomCodes;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Settings.Against;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Stats;
import nmk.protocol.message.Take;
import nmk.server.game.ForbiddenMoveException;
import nmk.server.game.Game;
import nmk.server.game.Playback;
import nmk.server.journal.Entry;
import nmk.server.journal.SavedRoom;
import nmk.server.journal.Sitting;
import nmk.server.journal.Sitting.Chosen;
import nmk.server.journal.Sitting.Occupant;
import nmk.server.limits.Census;
import nmk.server.limits.Heap;
import nmk.server.limits.Origin;
import nmk.server.room.Call;
import nmk.server.room.OperatorLog;
import nmk.server.room.Room;
import nmk.server.room.RoomContext;
import nmk.server.room.RoomLimits;
import nmk.server.room.Services;
import nmk.server.room.rules.Names;
import nmk.server.room.rules.RoomState;
import nmk.server.room.rules.Tokens;
import org.jspecify.annotations.Nullable;

/** Checks a request for a new room, and writes the room. */
final class Opener {
  /** An opening with more moves than this is played through off the rooms' thread. */
  private static final int SHORT_OPENING = 200;

  private static final Refused UNREACHED =
      new Refused(ErrorCode.BAD_REQUEST, "taken has a choice that the moves do not reach.");

  private final Rooms rooms;
  private final RoomFinder finder;
  private final Census census;
  private final RoomContext context;
  private final Services services;

  Opener(Rooms rooms, RoomFinder finder, Census census) {
    this.rooms = rooms;
    this.finder = finder;
    this.census = census;
    this.context = rooms.context();
    this.services = context.services();
  }

  /** {@code afterwards} runs once the call is answered, with a room or with a refusal. */
  void create(Session session, Call call, Request.Create create, Runnable afterwards) {
    Attempt attempt = new Attempt(session, call, create, afterwards);
    if (attempt.opening.size() > SHORT_OPENING) {
      session.limits().beginLongJob(attempt.opening.size() * Records.NANOS_A_MOVE, attempt::begin);
    } else {
      attempt.begin();
    }
  }

  /** One room on its way: counted, numbered, played through, written, and then opened. */
  private final class Attempt {
    private final Session session;
    private final Call call;
    private final Request.Create create;
    private final Runnable afterwards;
    private final List<Play> opening;
    private final Setup setup;
    private final String token = Tokens.make(services.random());
    private Heap.@Nullable Claim claim;

    Attempt(Session session, Call call, Request.Create create, Runnable afterwards) {
      this.session = session;
      this.call = call;
      this.create = create;
      this.afterwards = afterwards;
      this.opening = requireNonNullElse(create.moves(), List.of());
      this.setup = services.rulebook().complete(create.setup());
    }

    void begin() {
      Origin origin = session.limits().origin();
      Refused refusal =
          services.store().isFullFor(origin.address)
              ? RoomLimits.DISK_QUOTA
              : census.makeSpaceForARoom(origin);
      if (refusal != null) {
        refuse(refusal);
      } else {
        // Counted at once, or many creates during one write would all fit under the cap.
        claim = rooms.claim(origin.address, setup);
        if (claim.cover(opening.size())) {
          finder.withSerial(this::play, () -> refuse(context.journal().refusal()));
        } else {
          refuse(Heap.FULL);
        }
      }
    }

    private void play(long serial) {
      Sitting sitting = sitting(serial);
      long now = context.time().now();
      if (opening.size() > SHORT_OPENING) {
        session.when(
            session.inBackground(() -> playOpening(sitting, now)),
            Runnable::run,
            () -> refuse(context.journal().refusal()));
      } else {
        playOpening(sitting, now).run();
      }
    }

    private Sitting sitting(long serial) {
      Settings settings = services.rulebook().complete(create.settings());
      return new Sitting(
          settings.hidden() ? RoomCodes.secret(services.random()) : RoomCodes.of(serial),
          serial,
          session.limits().origin().address,
          setup,
          settings,
          1,
          context.deal(settings, 0),
          opening.isEmpty() ? null : opening.size(),
          presetChoices(settings),
          null,
          occupants(settings.opponent()),
          Stats.NONE,
          null);
    }

    /** Those of swap2 that the opening holds. If it names none, the starter keeps X. */
    private List<Chosen> presetChoices(Settings settings) {
      if (!(setup instanceof Setup.Nmk nmk && nmk.rules().hasSwap2())) {
        return List.of();
      }
      List<Take> taken = requireNonNullElse(create.taken(), List.of(Take.O));
      int followed = create.taken() == null ? opening.size() - 1 : opening.size();
      List<Long> clocks = RoomState.startingClocks(settings.clock());
      List<Chosen> chosen = new ArrayList<>();
      Game game = services.rulebook().start(setup, settings.first(), 0);
      try {
        for (int i = 0; i < followed && chosen.size() < taken.size(); i++) {
          Event.Moved move = Playback.play(game, opening.get(i), clocks);
          if (move.choices() != null) {
            Take take = taken.get(chosen.size());
            chosen.add(new Chosen(move.ply(), move.turn(), take, clocks, /* preset= */ true));
            game.choose(take);
          }
        }
      } catch (ForbiddenMoveException _) {
        // The whole opening is played through next, and refused there.
      }
      return List.copyOf(chosen);
    }

    private List<Occupant> occupants(Against opponent) {
      Predicate<String> isTaken =
          key -> opponent == Against.SELF && key.equals(Names.key(Seats.name(2)));
      String name = Names.amend(create.name(), Seats.name(1), isTaken);
      Occupant creator = new Occupant(name, Tokens.hash(token), session.player());
      return switch (opponent) {
        case HUMAN -> List.of(creator);
        case COMPUTER -> List.of(creator, new Occupant(Seats.COMPUTER, null));
        case SELF -> List.of(creator, new Occupant(Seats.name(2), null));
      };
    }

    /** On any thread. Returns what to do next, on the rooms'. */
    private Runnable playOpening(Sitting sitting, long now) {
      List<Long> clocks = RoomState.startingClocks(sitting.settings().clock());
      List<Entry.Moved> moves = new ArrayList<>();
      opening.forEach(play -> moves.add(new Entry.Moved(moves.size() + 1, play, clocks)));
      try {
        RoomState state = rooms.replay(new SavedRoom(sitting, moves), now);
        int named = requireNonNullElse(create.taken(), List.of()).size();
        return named > sitting.taken().size() ? () -> refuse(UNREACHED) : () -> write(state);
      } catch (ForbiddenMoveException e) {
        String why = "Move " + e.ply() + " of the opening: " + e.getMessage();
        return () -> refuse(new Refused(ErrorCode.ILLEGAL_MOVE, why));
      }
    }

    private void write(RoomState state) {
      Consumer<Boolean> done =
          written -> {
            if (written) {
              OperatorLog.opened(state.sitting());
              Room room = rooms.add(state, requireNonNull(claim));
              session.enter(room, () -> room.welcome(call, token));
              afterwards.run();
            } else {
              refuse(context.journal().refusal());
            }
          };
      context.journal().write(state.sitting().code(), state.saved().entries(), done);
    }

    private void refuse(Refused refusal) {
      if (claim != null) {
        census.release(claim);
      }
      call.answer(refusal);
      afterwards.run();
    }
  }
}
