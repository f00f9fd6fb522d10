package nmk.client;

import static java.util.Objects.requireNonNull;

import java.util.List;
import nmk.protocol.json.Envelope;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Request;
import org.jspecify.annotations.Nullable;

/** Logs each of a visit's connections in, if this user has a name on that server. */
final class Doorkeeper {
  private static final String ID = "\"login\"";

  private final Console console;
  private final Lifeline lifeline;
  private final SavedKeys keys;
  private final Address server;
  private @Nullable String identity;
  private SavedKeys.@Nullable Key key;
  private boolean waiting;
  private boolean told;

  Doorkeeper(Console console, Lifeline lifeline, SavedKeys keys, Address server) {
    this.console = console;
    this.lifeline = lifeline;
    this.keys = keys;
    this.server = server;
  }

  /** {@code toRegister} is the name to take if this user has none there. */
  void knock(@Nullable String identity, @Nullable String toRegister) throws Failure {
    this.identity = identity;
    key = keys.of(identity).orElse(null);
    waiting = false;
    if (key != null && key.mayGoTo(server)) {
      send(key.login());
    } else if (key != null) {
      tellOnce(
          "You are registered as %s at %s, and a guest at this address. If it is the same server, run: %s"
              .formatted(
                  key.name(), key.addresses().getFirst(), Registrar.command(key.name(), server)));
    } else if (toRegister != null && identity != null) {
      keys.checkWritable();
      send(new Request.Register(toRegister));
    }
  }

  private void send(Request request) {
    waiting = true;
    lifeline.send(request, ID);
  }

  boolean isWaiting() {
    return waiting;
  }

  /** Returns whether the event was the answer, after which the visit can go on. */
  boolean takes(Envelope<Event> event) throws Failure {
    if (!waiting || !ID.equals(event.id())) {
      return false;
    }
    waiting = false;
    switch (event.message()) {
      case Event.Registered own -> {
        keys.save(
            new SavedKeys.Key(requireNonNull(identity), List.of(server), own.name(), own.key()));
        tellOnce("You are now registered as " + own.name() + ".");
      }
      case Event.LoggedIn own when key != null && !own.name().equals(key.name()) -> {
        keys.save(key.named(own.name()));
        tellOnce("The server's operator has changed your name to " + own.name() + ".");
      }
      case Refused refusal when key == null -> throw Failure.of(refusal);
      case Refused refusal when refusal.code() == ErrorCode.BAD_TOKEN ->
          tellOnce(
              "This server no longer knows your key for %s, so you are a guest. Ask its operator for a new key, or run: %s"
                  .formatted(requireNonNull(key).name(), Registrar.command("NAME", server)));
      case Refused refusal ->
          tellOnce("You cannot be logged in, so you are a guest. " + refusal.message());
      default -> {}
    }
    return true;
  }

  private void tellOnce(String sentence) {
    if (!told) {
      told = true;
      console.say(Printable.of(sentence));
    }
  }
}
