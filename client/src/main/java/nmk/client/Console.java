package nmk.client;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import nmk.protocol.json.BadMessageException;
import nmk.protocol.json.Codec;
import nmk.protocol.json.Envelope;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Request;
import nmk.protocol.text.Dialogue;
import nmk.protocol.text.Stage;
import nmk.protocol.text.Style;
import org.jspecify.annotations.Nullable;

/** Plays one sitting. Lines and events from other threads are all handled on the caller's. */
public final class Console implements Stage {
  private static final Duration FIRST_ANSWER = Duration.ofSeconds(10);
  private static final Pattern TOKEN = Pattern.compile("(\"token\":\")[^\"]*");

  private final Screen screen;
  private final Address server;
  private final Function<String, List<String>> invitation;
  private final boolean trace;
  private final Dialogue dialogue = new Dialogue(this);
  private final Link link = new Link();
  private final BlockingQueue<Runnable> happenings = new LinkedBlockingQueue<>();
  private final Queue<String> typedAhead = new ArrayDeque<>();
  private boolean inputEnded;
  private boolean welcomed;
  private boolean ended;
  private @Nullable Failure failure;

  /** {@code invitation} gives the lines that tell the other player how to join a room. */
  public Console(
      Screen screen, Address server, Function<String, List<String>> invitation, boolean trace) {
    this.screen = screen;
    this.server = server;
    this.invitation = invitation;
    this.trace = trace;
  }

  /** {@code entrance} makes the first request, once the server has answered. */
  public void run(Consumer<Dialogue> entrance) throws Failure, InterruptedException {
    try (link;
        screen) {
      link.connect(server, new ServerSide(entrance));
      screen.start(new PersonSide());
      while (!ended) {
        happenNext();
      }
    }
    if (failure != null) {
      throw failure;
    }
  }

  private void happenNext() throws InterruptedException {
    Runnable next =
        welcomed
            ? happenings.take()
            : happenings.poll(FIRST_ANSWER.toMillis(), TimeUnit.MILLISECONDS);
    if (next == null) {
      fail(Troubles.silent(server));
      return;
    }
    next.run();
    if (welcomed && happenings.isEmpty()) {
      hearTyped();
      screen.ask(ended ? Optional.empty() : dialogue.question());
    }
  }

  private void hearTyped() {
    while (!ended && !typedAhead.isEmpty() && dialogue.canHear(typedAhead.element())) {
      dialogue.hear(typedAhead.remove());
      screen.heard();
    }
    if (inputEnded && typedAhead.isEmpty() && dialogue.canHear("quit")) {
      disconnect();
    }
  }

  private void disconnect() {
    if (!ended) {
      dialogue.summarize();
      ended = true;
    }
  }

  private void fail(Failure why) {
    if (!ended) {
      if (dialogue.isInRoom()) {
        dialogue.summarize();
      }
      failure = why;
      ended = true;
    }
  }

  @Override
  public Style style() {
    return screen.style();
  }

  @Override
  public List<String> invitation(String room) {
    return invitation.apply(room);
  }

  @Override
  public void say(String line) {
    screen.print(line);
  }

  @Override
  public void send(Request request, String id) {
    String line = Codec.encode(request, id);
    trace("> ", line);
    link.send(line);
  }

  @Override
  public void turnedAway(Refused refusal) {
    boolean wrongCall =
        refusal.code() == ErrorCode.BAD_REQUEST || refusal.code() == ErrorCode.ILLEGAL_MOVE;
    fail(
        new Failure(
            wrongCall ? Failure.WRONG_CALL : Failure.GENERAL, Printable.of(refusal.message())));
  }

  @Override
  public void ended(Ending ending) {
    ended = true;
  }

  private void trace(String direction, String line) {
    if (trace) {
      System.err.println(direction + Printable.of(TOKEN.matcher(line).replaceAll("$1***")));
    }
  }

  private final class PersonSide implements Screen.Typist {
    @Override
    public void typed(String line) {
      happenings.add(() -> typedAhead.add(line));
    }

    @Override
    public void inputEnded() {
      happenings.add(() -> inputEnded = true);
    }

    @Override
    public void interrupted() {
      happenings.add(Console.this::disconnect);
    }
  }

  private final class ServerSide implements Link.Listener {
    private final Consumer<Dialogue> entrance;

    ServerSide(Consumer<Dialogue> entrance) {
      this.entrance = entrance;
    }

    @Override
    public void line(String line) {
      happenings.add(
          () -> {
            trace("< ", line);
            try {
              Codec.decodeEvent(line).ifPresent(this::receive);
            } catch (BadMessageException e) {
              fail(Troubles.foreign(server));
            }
          });
    }

    private void receive(Envelope<Event> event) {
      if (event.message() instanceof Event.Welcome && !welcomed) {
        welcomed = true;
        dialogue.greet();
        entrance.accept(dialogue);
      } else {
        dialogue.receive(event.message(), event.id());
      }
    }

    @Override
    public void closed(@Nullable Throwable cause) {
      happenings.add(
          () -> fail(welcomed ? Troubles.gone(server) : Troubles.unreachable(server, cause)));
    }
  }
}
