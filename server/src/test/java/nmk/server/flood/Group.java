package nmk.server.flood;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;

/** Connections that all say the same. Only the methods that throw send anything at once. */
final class Group {
  private final Clients clients;
  private final Framing framing;
  private final List<Client> members;

  Group(Clients clients, Framing framing, List<Client> members) {
    this.clients = clients;
    this.framing = framing;
    this.members = members;
  }

  /** Waits for the answers, whatever they are. */
  Group ask(String... lines) throws IOException {
    send(lines);
    clients.setUp();
    return this;
  }

  /** One member after another, for requests that would be a flood if they came together. */
  Group askInTurn(String... lines) throws IOException {
    ByteBuffer bytes = framing.encode(1, lines);
    for (Client member : members) {
      member.queue(bytes);
      clients.setUp();
    }
    return this;
  }

  /** From now on the members are shown what telnet is. */
  void switchToText() throws IOException {
    send("json off").each(member -> member.endBy(Client.Ending.WRITING));
    clients.setUp();
  }

  Group send(String... lines) {
    return repeat(1, lines);
  }

  Group repeat(int times, String... lines) {
    ByteBuffer bytes = framing.encode(times, lines);
    return each(member -> member.queue(bytes));
  }

  /** One line, which is never whole in memory. */
  Group sendLineOf(int parts, String part) {
    ByteBuffer bytes = Framing.direct(part.getBytes(UTF_8));
    for (int i = 0; i < parts; i++) {
      each(member -> member.queue(bytes));
    }
    return send("");
  }

  /** Each member says all that is queued this many times, on a new connection each time. */
  Group sessions(int count) {
    return each(member -> member.reconnect(count - 1));
  }

  Group closeAtOnce() {
    return each(member -> member.endBy(Client.Ending.CLOSING));
  }

  Group neverRead() {
    return each(member -> member.endBy(Client.Ending.NEVER_READING));
  }

  String room() throws IOException {
    return Fields.text(members.get(0).joined(), "room");
  }

  String token() throws IOException {
    return Fields.text(members.get(0).joined(), "token");
  }

  private Group each(Consumer<Client> action) {
    members.forEach(action);
    return this;
  }
}
