package nmk.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.function.Consumer;
import nmk.client.Address;
import nmk.client.Console;
import nmk.client.PipedScreen;
import nmk.client.Screen;
import nmk.protocol.json.Codec;
import nmk.protocol.message.Request;
import nmk.protocol.message.Size;
import nmk.protocol.text.Dialogue;
import nmk.protocol.text.RoomChoice;
import nmk.protocol.text.Style;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class ConsoleTest extends ServerTestBase {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  private String run(String typed, Consumer<Dialogue> entrance) throws Exception {
    Screen screen =
        new PipedScreen(new ByteArrayInputStream(typed.getBytes(UTF_8)), out, Style.PLAIN);
    Address at = Address.of(address.getAddress(), address.getPort());
    new Console(screen, at, List::of, false).run(entrance);
    return out.toString(UTF_8).replace(System.lineSeparator(), "\n");
  }

  private String run(String typed, String create) throws Exception {
    Request request =
        Codec.decodeRequest(("{'type':'create'," + create + "}").replace('\'', '"')).message();
    return run(typed, dialogue -> dialogue.send(request));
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
  void severalOpenRoomsAreOfferedAsAList() throws Exception {
    create(connect(), "'opponent':'human','name':'Ann'");
    Wire bob = connect();
    create(bob, "'opponent':'human','name':'Bob','first':2");
    assertThat(run("7\n2\nquit\n", dialogue -> dialogue.choose(RoomChoice.toJoin("Cy"))))
        .containsSubsequence("1) ", "Ann", "2) ", "Bob", "Type a number", "Cy input : quit");
    bob.skipTo("left");
  }

  @Test
  void aRefusedConnectionSaysWhatToDo() throws Exception {
    try (ServerSocket closed = new ServerSocket(0, 1, address.getAddress())) {
      address = (InetSocketAddress) closed.getLocalSocketAddress();
    }
    assertThatThrownBy(() -> run("", "'level':1")).hasMessageContaining("was refused: check");
  }

  @Test
  void aPortInUseIsNamedAndAHostTakesTheNext() throws Exception {
    ServerOptions options =
        CommandLine.populateCommand(
            new ServerOptions(), "--bind", "127.0.0.1", "--port", "" + address.getPort());
    try (Server second = options.server(Size.TIC_TAC_TOE)) {
      assertThatThrownBy(() -> options.listen(second, 1)).hasMessageContaining("is in use");
      assertThat(options.listen(second, 100).getPort()).isGreaterThan(address.getPort());
    }
  }
}
