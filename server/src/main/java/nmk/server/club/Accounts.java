package nmk.server.club;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import nmk.protocol.board.Padding;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Request;
import nmk.protocol.message.RoomCodes;
import nmk.protocol.message.Summary;
import nmk.server.journal.Register;
import nmk.server.journal.Register.Account;
import nmk.server.lobby.Records;
import nmk.server.lobby.Session;
import nmk.server.room.Call;
import nmk.server.room.RoomContext;
import nmk.server.room.Services;
import nmk.server.room.rules.Names;
import nmk.server.room.rules.Tokens;
import org.jspecify.annotations.Nullable;

/** Registers players, logs them in, and keeps their names from guests. */
final class Accounts {
  private static final int MOST_PLAYERS = 20_000;
  private static final int TICKS_BETWEEN_LOOKS = 20;
  private static final Duration LIFE_OF_A_CODE = Duration.ofMinutes(5);

  /** The operator may have to carry it to its player. */
  private static final Duration LIFE_OF_AN_OPERATORS_CODE = Duration.ofDays(1);

  private static final String GUEST = " (guest)";

  private static final Refused TAKEN =
      new Refused(
          ErrorCode.NAME_TAKEN, "That name, or one that looks like it, is taken. Choose another.");
  private static final Refused WRONG_KEY =
      new Refused(
          ErrorCode.BAD_TOKEN,
          "That key is no player's on this server. Ask its operator for a new one.");
  private static final Refused WRONG_CODE =
      new Refused(
          ErrorCode.BAD_TOKEN, "That code is mistyped, used or too old. Ask for a new one.");
  private static final Refused NOT_THE_OPERATOR =
      new Refused(
          ErrorCode.NOT_ALLOWED,
          "Only the server's operator can do that, as the user who runs it and on its machine.");
  private static final Refused GUESTS_CANNOT =
      new Refused(ErrorCode.NOT_ALLOWED, "You are a guest here. Register a name first.");

  private static final Refused TOO_MANY_KEYS =
      new Refused(
          ErrorCode.NOT_ALLOWED,
          "That name is on too many devices. The operator can replace its keys.");

  private final RoomContext context;
  private final Services services;
  private final Register register;
  private final Supplier<Optional<String>> operatorKey;
  private Register.Reserved reserved = new Register.Reserved(-1, Set.of(), Map.of());
  private final Map<Session, Account> logins = new WeakHashMap<>();
  private long ticks;

  Accounts(RoomContext context, Supplier<Optional<String>> operatorKey) {
    this.context = context;
    this.services = context.services();
    this.register = services.store().register();
    this.operatorKey = operatorKey;
    if (!services.store().isNew()) {
      // Before the first guest comes.
      register.reserved(reserved.version()).join().ifPresent(this::take);
    }
  }

  /** Another server may have changed the register. */
  void tick() {
    if (++ticks % TICKS_BETWEEN_LOOKS == 0 && services.store().cluster().isPresent()) {
      lookAgain(() -> {});
    }
  }

  private void lookAgain(Runnable afterwards) {
    context.when(
        register.reserved(reserved.version()),
        changed -> {
          changed.ifPresent(this::take);
          afterwards.run();
        },
        afterwards);
  }

  private void take(Register.Reserved read) {
    reserved = read.version() > reserved.version() ? read : reserved;
  }

  /** A player is logged out once they have been removed, or their keys have been replaced. */
  Optional<Account> of(Session session) {
    Account then = logins.get(session);
    Account now = then == null ? null : reserved.accounts().get(then.id());
    if (then == null || now == null || now.rekeyed() != then.rekeyed()) {
      session.logIn(null);
      return Optional.empty();
    }
    return Optional.of(now);
  }

  /** A player's own name, and for a guest the wanted one, marked if it is somebody else's. */
  @Nullable String nameFor(Session session, @Nullable String wanted) {
    Optional<Account> own = of(session);
    if (own.isPresent() || wanted == null || reserved.forms().isEmpty()) {
      return own.map(Account::name).orElse(wanted);
    }
    return isReserved(NameForms.of(wanted))
        ? Padding.cut(wanted, Request.MAX_NAME - GUEST.length()) + GUEST
        : wanted;
  }

  private boolean isReserved(Register.Name name) {
    return reserved.forms().contains(name.plain()) || reserved.forms().contains(name.look());
  }

  void answer(Session session, Call call, Request.OfPlayers request) {
    switch (request) {
      case Request.Register wish -> register(session, call, wish.name());
      case Request.Login login ->
          logIn(
              session,
              call,
              register.holderOf(Tokens.hash(login.key())),
              WRONG_KEY,
              Event.LoggedIn::new);
      case Request.Share _ ->
          of(session)
              .ifPresentOrElse(
                  own -> giveCode(call, own, /* alone= */ false), () -> call.answer(GUESTS_CANNOT));
      case Request.Claim claim -> claim(session, call, RoomCodes.normal(claim.code().strip()));
      case Request.Ratings ratings -> {
        String kind = Summary.of(services.rulebook().complete(ratings.setup())).title();
        Records.answerWithPage(
            session, call, () -> register.leaders(kind, requireNonNullElse(ratings.after(), 0L)));
      }
      case Request.Profile profile -> profile(session, call, profile.name());
      case Request.Administer order -> administer(call, order);
    }
  }

  private void register(Session session, Call call, String name) {
    Register.Name forms = NameForms.of(name);
    if (!NameForms.canBeRegistered(name)) {
      call.refuse(ErrorCode.NAME_TAKEN, "The server uses names like that itself. Choose another.");
    } else if (isReserved(forms)) {
      call.answer(TAKEN);
    } else if (reserved.accounts().size() >= MOST_PLAYERS) {
      call.refuse(ErrorCode.SERVER_FULL, "This server has all the players that it can hold.");
    } else if (!session.limits().origin().mayRegister()) {
      call.refuse(
          ErrorCode.RATE_LIMITED,
          "Many names have just been registered from your address. Wait a minute.");
    } else {
      String key = Tokens.make(services.random());
      Account account = new Account(services.random().nextLong(), name, 0);
      after(
          call,
          register.add(account.id(), forms, Tokens.hash(key)),
          added -> {
            if (added) {
              welcome(session, call, account, new Event.Registered(name, key));
            } else {
              call.answer(TAKEN);
            }
          });
    }
  }

  private void claim(Session session, Call call, String code) {
    String key = Tokens.make(services.random());
    Runnable attempt =
        () ->
            logIn(
                session,
                call,
                register.claim(Tokens.hash(code), now(), Tokens.hash(key)),
                WRONG_CODE,
                name -> new Event.Registered(name, key));
    session.limits().lookUp(code, attempt, call::answer);
  }

  /** The key alone says who it is, so a player whom the operator has renamed learns of that. */
  private void logIn(
      Session session,
      Call call,
      CompletableFuture<Optional<Account>> holder,
      Refused wrong,
      Function<String, Event> answer) {
    after(
        call,
        holder,
        found ->
            found.ifPresentOrElse(
                account -> welcome(session, call, account, answer.apply(account.name())),
                () -> call.missed(wrong)));
  }

  private void welcome(Session session, Call call, Account account, Event answer) {
    lookAgain(() -> {
      logins.put(session, account);
      session.logIn(account.id());
      call.answer(answer);
    });
  }

  private void giveCode(Call call, Account account, boolean alone) {
    String code = RoomCodes.secret(services.random());
    int seconds = (int) (alone ? LIFE_OF_AN_OPERATORS_CODE : LIFE_OF_A_CODE).toSeconds();
    after(
        call,
        register.addCode(account.id(), Tokens.hash(code), now() + seconds, alone),
        added ->
            lookAgain(() ->
                call.answer(
                    added ? new Event.Shared(account.name(), code, seconds) : TOO_MANY_KEYS)));
  }

  private void profile(Session session, Call call, @Nullable String name) {
    Consumer<Account> tell =
        account -> Records.answerWithPage(session, call, () -> register.profile(account));
    if (name == null) {
      of(session).ifPresentOrElse(tell, () -> call.answer(GUESTS_CANNOT));
    } else {
      withPlayer(call, name, tell);
    }
  }

  private void withPlayer(Call call, String name, Consumer<Account> action) {
    Refused unknown =
        new Refused(
            ErrorCode.BAD_REQUEST, "No player here is called " + Printable.quote(name) + ".");
    after(
        call,
        register.find(Names.key(name)),
        found -> found.ifPresentOrElse(action, () -> call.answer(unknown)));
  }

  private void administer(Call call, Request.Administer order) {
    if (!operatorKey.get().map(Tokens::hash).equals(Optional.of(Tokens.hash(order.key())))) {
      call.missed(NOT_THE_OPERATOR);
      return;
    }
    String to = order.to();
    if (to != null && !NameForms.canBeRegistered(to)) {
      call.answer(TAKEN);
      return;
    }
    Consumer<Boolean> tell = done -> lookAgain(() -> call.answer(done ? new Event.Done() : TAKEN));
    withPlayer(
        call,
        order.name(),
        account -> {
          switch (order.action()) {
            case RENAME ->
                after(call, register.rename(account.id(), NameForms.of(requireNonNull(to))), tell);
            case REMOVE -> after(call, register.remove(account.id()), tell);
            case REPLACE_KEY -> giveCode(call, account, /* alone= */ true);
          }
        });
  }

  private <T> void after(Call call, CompletableFuture<T> answer, Consumer<T> given) {
    context.when(answer, given, () -> call.answer(context.journal().refusal()));
  }

  private long now() {
    return services.calendar().instant().getEpochSecond();
  }
}
