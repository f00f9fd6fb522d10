package nmk.server.club;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nmk.protocol.files.TournamentCsv;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Request;
import nmk.protocol.message.RoomCodes;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings;
import nmk.protocol.message.TimeControl;
import nmk.server.journal.Sitting;
import nmk.server.journal.TournamentEntry;
import nmk.server.limits.Origin;
import nmk.server.lobby.Club;
import nmk.server.lobby.Records;
import nmk.server.lobby.Session;
import nmk.server.room.Call;
import nmk.server.room.Room;
import nmk.server.room.RoomContext;
import nmk.server.room.RoomLimits;
import nmk.server.room.Services;
import nmk.server.room.rules.RoomViews;
import nmk.server.room.rules.Tokens;
import nmk.server.tournament.Decisions;
import nmk.server.tournament.Decisions.Decision;
import nmk.server.tournament.Encounter;
import nmk.server.tournament.Entrant;
import nmk.server.tournament.Tournament;
import org.jspecify.annotations.Nullable;

/** Answers the requests about tournaments, and keeps a director for each that is in use here. */
final class Tournaments {
  private static final TimeControl USUAL_CLOCK = new TimeControl(180, 2);
  private static final int MOST_BOARDS = 24;

  /** An entrant's token begins with the tournament's code, so a {@code resume} finds its way. */
  private static final Pattern ENTRANTS_TOKEN = Pattern.compile("(\\w{7})-\\w++");

  private static final Decision WRONG_TOKEN =
      Decision.refused(ErrorCode.BAD_TOKEN, "That token does not belong to this tournament.");

  private final Club.Grounds grounds;
  private final RoomContext context;
  private final Services services;
  private final Accounts accounts;
  private final Map<String, Director> directors = new HashMap<>();

  Tournaments(Club.Grounds grounds, Accounts accounts) {
    this.grounds = grounds;
    this.context = grounds.rooms().context();
    this.services = context.services();
    this.accounts = accounts;
    grounds
        .rooms()
        .whenClosed(room ->
            Optional.ofNullable(room.tournament())
                .map(this::director)
                .ifPresent(Director::readSoon));
  }

  void tick() {
    directors.values().removeIf(director -> !director.isNeeded());
    List.copyOf(directors.values()).forEach(Director::tick);
  }

  private Director director(String code) {
    return directors.computeIfAbsent(code, _ -> new Director(code, grounds));
  }

  void organize(Session session, Call call, Request.Organize wish) {
    Origin origin = session.limits().origin();
    if (services.store().isFullFor(origin.address)) {
      call.answer(RoomLimits.DISK_QUOTA);
      return;
    }
    if (!origin.mayOrganize()) {
      call.refuse(ErrorCode.RATE_LIMITED, "That is too many tournaments at once. Wait a minute.");
      return;
    }
    String code = RoomCodes.ofATournament(services.random());
    String token = Tokens.make(services.random());
    TimeControl clock = services.rulebook().complete(Settings.DEFAULT.timed(wish.clock())).clock();
    TournamentEntry first =
        new TournamentEntry.Organized(
            wish.format(),
            wish.rounds(),
            services.rulebook().complete(wish.setup()),
            requireNonNullElse(clock, USUAL_CLOCK),
            wish.rated(),
            Tokens.hash(token),
            origin.address);
    context.when(
        services.store().tournaments().append(code, 0, List.of(first)),
        written -> {
          if (written) {
            call.answer(new Event.Organized(code, token));
          } else {
            call.retry();
          }
        },
        () -> call.answer(context.journal().refusal()));
  }

  /** Whether it has dealt with a request that would otherwise be for a room. */
  boolean takes(Session session, Call call) {
    Usher usher = (Usher) session.escort();
    if (call.request() instanceof Request.Resume resume) {
      Matcher token = ENTRANTS_TOKEN.matcher(resume.token());
      if (!token.matches() || (usher != null && usher.asksForItsSeat(resume))) {
        return false;
      }
      answer(session, call, new Request.Enter(token.group(1), null, resume.token()));
      return true;
    }
    if (usher != null && call.request() instanceof Request.Leave && !session.isInARoom()) {
      // The room has closed by itself, which a program need not know.
      call.answer(new Event.Left(Seats.NONE));
      return true;
    }
    if (usher != null
        && call.request() instanceof Request.Chat
        && directors.values().stream()
            .anyMatch(each -> each.escorts(usher) && !each.tournament().allowsChat())) {
      call.refuse(ErrorCode.NOT_ALLOWED, "The organizer has turned the chat off.");
      return true;
    }
    return false;
  }

  void answer(Session session, Call call, Request.OfATournament request) {
    String code = RoomCodes.normal(request.tournament());
    if (!RoomCodes.isTournament(code) || !RoomCodes.looksLikeOne(code)) {
      call.missed(requireNonNull(SharedLog.MISSING.refusal()));
    } else if (request instanceof Request.Enter enter && enter.token() != null) {
      // Nobody can guess a token, so its holder never waits behind those who try codes.
      comeBack(session, call, director(code), enter.token());
    } else {
      session
          .limits()
          .lookUp(code, () -> answer(session, call, director(code), request), call::answer);
    }
  }

  private void answer(
      Session session, Call call, Director director, Request.OfATournament request) {
    Runnable tellTable = () -> call.answer(director.table());
    switch (request) {
      case Request.Enter enter -> enter(session, call, director, enter.name());
      case Request.Retire _ -> retire(session, call, director);
      case Request.Start start ->
          change(call, director, asOrganizer(start.token(), Decisions::start), tellTable);
      case Request.Direct order ->
          change(
              call,
              director,
              asOrganizer(order.token(), t -> Decisions.direct(t, order)),
              tellTable);
      case Request.Standings standings ->
          change(
              call, director, _ -> Decision.to(), () -> tell(session, call, director, standings));
      case Request.Export export ->
          change(call, director, _ -> Decision.to(), () -> export(session, call, director, export));
      case Request.Boards _ ->
          change(call, director, _ -> Decision.to(), () -> tellBoards(session, call, director));
    }
  }

  private static Function<Tournament, Decision> asOrganizer(
      String token, Function<Tournament, Decision> rule) {
    return tournament ->
        tournament.terms.tokenHash().equals(Tokens.hash(token))
            ? rule.apply(tournament)
            : WRONG_TOKEN;
  }

  /** {@code answer} runs once the change is made. A refusal is answered here. */
  private static void change(
      Call call, Director director, Function<Tournament, Decision> rule, Runnable answer) {
    director.log.change(
        (tournament, decided) -> decided.accept(rule.apply(tournament)),
        decision -> {
          Refused refusal = decision.refusal();
          if (refusal == null) {
            answer.run();
            director.goOn();
          } else if (decision.equals(SharedLog.MISSING) || decision.equals(WRONG_TOKEN)) {
            call.missed(refusal);
          } else {
            call.answer(refusal);
          }
        });
  }

  private void enter(Session session, Call call, Director director, @Nullable String wanted) {
    if (session.escort() instanceof Usher usher && director.escorts(usher)) {
      comeBack(session, call, director, usher.token);
      return;
    }
    if (session.escort() instanceof Usher other && other.entrant.absence() == null) {
      call.refuse(
          ErrorCode.ALREADY_IN_ROOM, "You are in another tournament. Retire from it first.");
      return;
    }
    String token = director.log.code + "-" + Tokens.make(services.random());
    String name = requireNonNullElse(accounts.nameFor(session, wanted), "");
    Sitting.Occupant newcomer = new Sitting.Occupant(name, Tokens.hash(token), session.player());
    change(
        call,
        director,
        t -> Decisions.enter(t, newcomer),
        () -> welcome(session, call, director, token));
  }

  private void comeBack(Session session, Call call, Director director, String token) {
    boolean reconnects = call.request() instanceof Request.Resume;
    Function<Tournament, Decision> rule =
        tournament ->
            tournament
                .holderOf(Tokens.hash(token))
                .map(entrant ->
                    reconnects
                        ? Decisions.reconnect(tournament, entrant)
                        : Decisions.comeBack(tournament, entrant))
                .orElse(WRONG_TOKEN);
    change(call, director, rule, () -> welcome(session, call, director, token));
  }

  private void welcome(Session session, Call call, Director director, String token) {
    Entrant entrant = director.tournament().holderOf(Tokens.hash(token)).orElseThrow();
    if (!session.isClosed()) {
      director.escort(session, entrant, token);
    }
    int grace = (int) context.limits().grace().toSeconds();
    call.answer(new Event.Entered(director.log.code, entrant.who().name(), token, grace));
  }

  private void retire(Session session, Call call, Director director) {
    if (session.escort() instanceof Usher usher && director.escorts(usher)) {
      change(
          call,
          director,
          t -> Decisions.retire(t, usher.entrant),
          () -> call.answer(director.table()));
    } else {
      call.refuse(ErrorCode.NOT_IN_ROOM, "You are not in that tournament.");
    }
  }

  /** A connection follows one tournament at a time. */
  private void tell(Session session, Call call, Director director, Request.Standings request) {
    if (request.follow()) {
      directors.values().forEach(each -> each.followers.remove(session));
      director.followers.add(session);
    }
    call.answer(request.round() == null ? director.table() : director.tableOf(request.round()));
  }

  private void export(Session session, Call call, Director director, Request.Export request) {
    int round = requireNonNullElse(request.after(), 0) + 1;
    Event.Tournament table = director.tableOf(round);
    Records.answerWithPage(
        session,
        call,
        () ->
            CompletableFuture.supplyAsync(
                () -> TournamentCsv.part(request.sheet(), table, round), services.background()));
  }

  private void tellBoards(Session session, Call call, Director director) {
    List<String> codes =
        director.tournament().running().stream().limit(MOST_BOARDS).map(Encounter::room).toList();
    Records.answerWithPage(
        session,
        call,
        () -> {
          List<CompletableFuture<Optional<Event.State>>> views =
              codes.stream().map(this::view).toList();
          return CompletableFuture.allOf(views.toArray(CompletableFuture<?>[]::new))
              .thenApply(_ ->
                  new Event.Boards(views.stream().flatMap(view -> view.join().stream()).toList()));
        });
  }

  private CompletableFuture<Optional<Event.State>> view(String code) {
    Room own = grounds.rooms().find(code);
    long now = context.time().now();
    return own != null
        ? CompletableFuture.completedFuture(Optional.of(RoomViews.state(own.state(), now)))
        : grounds
            .finder()
            .read(code)
            .thenApplyAsync(
                room -> room.flatMap(saved -> grounds.rooms().view(saved, now)),
                services.background());
  }
}
