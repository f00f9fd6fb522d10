package nmk.server.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import nmk.client.Address;
import nmk.client.Console;
import nmk.client.Guest;
import nmk.client.SavedSeats;
import nmk.client.Venue;
import nmk.client.Visit;
import nmk.client.screen.PipedScreen;
import nmk.protocol.board.Style;
import nmk.protocol.json.Codec;
import nmk.protocol.message.Request;
import nmk.server.cli.serve.RoomDefaults;
import nmk.server.cli.serve.Server;
import nmk.server.cli.serve.ServerOptions;
import nmk.server.net.socket.Transport;
import nmk.server.support.Ports;
import nmk.server.support.ServerTestBase;
import nmk.server.support.Wire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class ConsoleTest extends ServerTestBase {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final AtomicLong skipped = new AtomicLong();
  @TempDir Path dir;

  private interface Errand {
    void run(Console console, Address server, SavedSeats seats) throws Exception;
  }

  private String run(String typed, Errand errand) throws Exception {
    return run(new ByteArrayInputStream(typed.getBytes(UTF_8)), errand);
  }

  private String run(InputStream typed, Errand errand) throws Exception {
    out.reset();
    try (Console console =
        new Console(
            new PipedScreen(typed, out, Style.PLAIN),
            false,
            () -> System.nanoTime() + skipped.get())) {
      errand.run(
          console,
          Address.of(address.getAddress(), address.getPort()),
          new SavedSeats(dir.resolve("seats")));
    }
    return out.toString(UTF_8).replace(System.lineSeparator(), "\n");
  }

  private static Errand joining(String name) {
    return (console, server, seats) ->
        new Guest(console, seats, false, name).visit(server, null, List::of);
  }

  private RunningConsole console() throws IOException {
    return new RunningConsole(
        dir.resolve("seats"), false, Address.of(address.getAddress(), address.getPort()));
  }

  private void awaitText(String text) {
    org.awaitility.Awaitility.await()
        .pollInterval(Duration.ofMillis(10))
        .until(() -> out.toString(UTF_8).contains(text));
  }

  private String run(String typed, String create) throws Exception {
    Request request =
        Codec.decodeRequest(("{'type':'create'," + create + "}").replace('\'', '"')).message();
    return run(
        typed,
        (console, server, seats) -> new Visit(console, Venue.remote(server), seats, request).run());
  }

  @Test
  void aSittingReadsAsIfTyped() throws Exception {
    assertThat(
            run(
                "A1\nA1\n1 2\nB1\nmaybe\nYES\nA1\nB1\nn\n",
                "'opponent':'self','rows':1,'cols':3,'k':2"))
        .isEqualTo(
            """
            Welcome to tic-tac-toe++
            player 1 input : A1
             X |   |
            player 2 input : A1
            That move is not allowed. Try again.
            player 2 input : 1 2
            Two numbers could mean either. Type r 1 c 2 (counted from 0), or a letter and a row from 1, such as B1.
            player 2 input : B1
             X | O |
            The game is a draw.
            Would you like to play again? maybe
            Would you like to play again? YES
            player 2 input : A1
             X |   |
            player 1 input : B1
             X | O |
            The game is a draw.
            Would you like to play again? n
            Thanks for playing tic-tac-toe++
            total games : 2
            player 1 wins : 0
            player 2 wins : 0
            draws : 2
            best win : none
            """);
  }

  @Test
  void theComputersWinIsToldAndCounted() throws Exception {
    assertThat(run("C3\n", "'moves':[[1,0],[0,0],[2,1],[0,1]]"))
        .containsSubsequence(
            "computer plays r 0 c 2\n O | O | O",
            "Computer wins with 3 symbols!",
            "computer wins : 1");
  }

  @Test
  void aGameThatIsQuitIsNotCounted() throws Exception {
    assertThat(run("B2\nquit\n", "'level':1"))
        .contains("total games : 0")
        .doesNotContain("resigns");
  }

  @Test
  void aScriptIsSuggestedNoLevel() throws Exception {
    assertThat(run("resign\ny\nresign\ny\nresign\nn\n", "'level':2.5,'rows':9,'cols':9,'k':5"))
        .contains("computer wins : 3")
        .doesNotContain("level");
  }

  @Test
  void severalOpenRoomsAreOfferedAsAList() throws Exception {
    create(connect(), "'opponent':'human','name':'Ann'");
    Wire bob = connect();
    create(bob, "'opponent':'human','name':'Bob','first':2");
    assertThat(run("7\n2\nquit\n", joining("Cy")))
        .containsSubsequence("1) ", "Ann", "2) ", "Bob", "Which room? 7", "Cy input : quit");
    bob.skipTo("left");
  }

  @Test
  void aRefusedConnectionSaysWhatToDo() throws Exception {
    address = Ports.free();
    assertThatThrownBy(() -> run("", "'level':1")).hasMessageContaining("was refused: check");
  }

  @Test
  void aPortInUseIsNamedAndAHostTakesTheNext() throws Exception {
    ServerOptions options =
        CommandLine.populateCommand(
            new ServerOptions(),
            "--store",
            "memory",
            "--bind",
            "127.0.0.1",
            "--port",
            "" + address.getPort());
    try (Server second = new Server(Transport.PORTABLE)) {
      assertThatThrownBy(() -> options.start(second, RoomDefaults.PLAIN, 1))
          .hasMessageContaining("is in use");
      assertThatThrownBy(() -> options.restart(second, RoomDefaults.PLAIN, address.getPort()))
          .hasMessageContaining("your earlier ./nmk host")
          .hasMessageNotContaining("--port");
      assertThat(options.start(second, RoomDefaults.PLAIN, 100).getPort())
          .isGreaterThan(address.getPort());
    }
  }

  @Test
  void undoHintSaveAndHistoryAreTyped() throws Exception {
    Path file = dir.resolve("my game.json");
    assertThat(
            run(
                "undo\nB2\nundo\nhint\nB2\nsave " + file + "\nresign\nhistory\nno\n",
                "'clock':{'seconds':300,'increment':0}"))
        .containsSubsequence(
            "no move to take back",
            "time : player 1 5:00",
            "The move is taken back.",
            "hint : r ",
            "Saved as",
            "Player 1 resigns.",
            "3-3-3  player 1 and computer  2 moves");
    assertThat(file).content().contains("\"symbol\"");
  }

  @Test
  void anUnfinishedGameIsOfferedAgainAndItsTokenIsPrivate() throws Exception {
    assertThat(run("B2\n", "'opponent':'self'")).contains("To come back: ./nmk join");
    try (Stream<Path> files = Files.list(dir.resolve("seats"))) {
      Path seat = files.findFirst().orElseThrow();
      if (seat.getFileSystem().supportedFileAttributeViews().contains("posix")) {
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(seat)))
            .isEqualTo("rw-------");
      }
    }
    assertThat(run("yes\nquit\n", joining(null)))
        .containsSubsequence("unfinished game", "   | X |", "player 2 input : quit");
    assertThat(dir.resolve("seats")).isEmptyDirectory();
  }

  @Test
  void aSeatInAWaitingRoomIsKeptThroughCtrlC() throws Exception {
    try (RunningConsole console = console()) {
      console.sees("Waiting for the other player");
    }
    try (RunningConsole console = console()) {
      console.sees("Would you like to go on with it?");
      console.type("yes");
      console.sees("Waiting for the other player");
      connect().send("{'type':'join','name':'Bob'}");
      console.sees("Bob is O.");
    }
  }

  @Test
  void aTokenIsNotShownToAnotherServerAtTheSameAddress() throws Exception {
    run("B2\n", "'opponent':'self'");
    start("--port", "" + address.getPort());
    assertThatThrownBy(() ->
            run(
                "yes\n",
                (console, server, seats) ->
                    new Guest(console, seats, false, null).visit(null, null, List::of)))
        .hasMessageContaining("Another server answers");
  }

  @Test
  void aMoveTypedWhileTheServerIsDownIsPlayedWhenItIsBack() throws Exception {
    String store = dir.resolve("store").toString();
    start("--store", store);
    create(connect(), "'opponent':'human','first':2");
    PipedOutputStream keys = new PipedOutputStream();
    InputStream typed = new PipedInputStream(keys);
    var console = new FutureTask<>(() -> run(typed, joining("Cy")));
    new Thread(console).start();
    awaitText("Cy input : ");
    server.close();
    server = null;
    keys.write("B2\n".getBytes(UTF_8));
    keys.close();
    awaitText("B2");
    // Its input has ended too, which the console learns only when it asks for the next line.
    start("--store", store, "--port", "" + address.getPort());
    awaitText("Waiting for player 1");
    server.close();
    server = null;
    org.awaitility.Awaitility.await()
        .until(() -> {
          skipped.addAndGet(Duration.ofMinutes(6).toNanos());
          return console.isDone();
        });
    assertThatThrownBy(console::get).hasMessageContaining("has gone away");
    assertThat(out.toString(UTF_8))
        .containsSubsequence("Trying again for 5 minutes", "Connected again.", "   | X |");
    start();
  }

  @Test
  void aConsoleWhoseOutputIsClosedEndsThoughItsInputGoesOn() throws Exception {
    PrintStream closed = new PrintStream(out, false, UTF_8);
    closed.close();
    InputStream endless =
        new InputStream() {
          @Override
          public int read() {
            return '\n';
          }
        };
    try (Console console =
        new Console(new PipedScreen(endless, closed, Style.PLAIN), false, System::nanoTime)) {
      joining(null)
          .run(console, Address.of(address.getAddress(), address.getPort()), new SavedSeats(dir));
      assertThat(console.isInterrupted()).isTrue();
    }
  }
}
