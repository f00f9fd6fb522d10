package nmk.server.cluster;

import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.stream.Stream;
import nmk.server.cli.serve.Server;
import nmk.server.net.socket.Transport;
import nmk.server.room.MatchTest;
import nmk.server.support.TestDatabase;
import nmk.server.support.Wire;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;

/** The same matches, with every other connection made to a second server. */
@Tag("system")
class RelayedMatchTest extends MatchTest {
  private Server second;
  private InetSocketAddress secondAddress;
  private int connections;

  @Override
  protected void start(String... options) throws Exception {
    assumeFalse(String.join(" ", options).matches(".*--(store|max-).*"), "It is about one server.");
    if (second != null) {
      second.close();
    }
    String[] shared =
        Stream.concat(Stream.of("--store", new TestDatabase().url), Stream.of(options))
            .toArray(String[]::new);
    super.start(shared);
    second = new Server(Transport.fastest());
    secondAddress = launch(second, shared);
  }

  @Override
  protected Wire dial() throws IOException {
    return dial(connections++ % 2 == 0 ? address : secondAddress);
  }

  @AfterEach
  void stopTheSecond() {
    second.close();
  }
}
