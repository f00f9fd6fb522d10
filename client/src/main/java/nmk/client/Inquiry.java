package nmk.client;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import nmk.protocol.json.Envelope;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Request;
import org.jspecify.annotations.Nullable;

/** A connection that asks one thing at a time, and waits for each answer. */
final class Inquiry implements Link.Listener, AutoCloseable {
  private static final String ID = "\"inquiry\"";

  private final Console console;
  private final Address server;
  private final Link link;
  private Event.@Nullable Welcome welcome;
  private @Nullable Event answer;
  private @Nullable Failure failure;

  Inquiry(Console console, Address server) {
    this.console = console;
    this.server = server;
    this.link = new Link(console, server, this);
  }

  Event.Welcome welcome() throws Failure, InterruptedException {
    long start = console.nanos();
    while (welcome == null) {
      await(start);
    }
    return welcome;
  }

  /** The answer, which may be a refusal. */
  Event ask(Request request) throws Failure, InterruptedException {
    var _ = welcome();
    answer = null;
    link.send(request, ID);
    long start = console.nanos();
    while (answer == null) {
      await(start);
    }
    return answer;
  }

  /** Fails with the server's own sentence if it refuses. */
  <T extends Event> T ask(Request request, Class<T> expected) throws Failure, InterruptedException {
    Event event = ask(request);
    if (expected.isInstance(event)) {
      return expected.cast(event);
    }
    throw event instanceof Refused refusal ? Failure.of(refusal) : Troubles.foreign(server);
  }

  private void await(long start) throws Failure, InterruptedException {
    if (failure != null) {
      throw failure;
    }
    if (console.isInterrupted()) {
      throw new Failure("Stopped before the server had answered.");
    }
    if (console.nanos() - start > Link.FIRST_ANSWER.toNanos()) {
      throw Troubles.silent(server);
    }
    console.await(Optional.empty());
  }

  @Override
  public void received(Envelope<Event> event) {
    if (event.message() instanceof Event.Welcome first) {
      welcome = first;
    } else if (ID.equals(event.id())) {
      answer = event.message();
    } else if (event.message() instanceof Refused refusal) {
      failure = Failure.of(refusal);
    }
  }

  @Override
  public void broke(Failure why) {
    failure = requireNonNullElse(failure, why);
  }

  @Override
  public void close() {
    link.close();
  }
}
