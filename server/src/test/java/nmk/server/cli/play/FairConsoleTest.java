package nmk.server.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import nmk.client.Address;
import nmk.server.support.ServerTestBase;
import nmk.server.support.Wire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The console and telnet, against another player who changes things under their hands. */
class FairConsoleTest extends ServerTestBase {
  private static final String NOT_TAKEN = "That answer is not taken";

  @TempDir Path dir;

  private RunningConsole console() throws IOException {
    return new RunningConsole(dir, false, Address.of(address.getAddress(), address.getPort()));
  }

  private Wire telnetIn(String room) throws IOException {
    Wire telnet = connect().send("join " + room);
    telnet.readThrough("(you)");
    return telnet;
  }

  @Test
  void aYesToAnUndoDoesNotAcceptTheDrawThatTookItsPlace() throws Exception {
    Wire ann = connect();
    Wire telnet = telnetIn(create(ann, "'opponent':'human'"));
    ann.move(1, 1).send("{'type':'undo'}", "{'type':'draw'}");
    telnet.readThrough("offers a draw");
    assertThat(telnet.send("yes").readThrough("offers a draw")).contains(NOT_TAKEN);
    telnet.send("yes").readThrough("The game is a draw.");
  }

  @Test
  void aDoubledYesOverTelnetAsksForNoRematch() throws Exception {
    Wire ann = connect();
    Wire telnet = telnetIn(create(ann, "'opponent':'human'"));
    ann.send("{'type':'draw'}");
    telnet.readThrough("offers a draw");
    assertThat(telnet.send("yes", "yes").readThrough(NOT_TAKEN)).contains("The game is a draw.");
  }

  @Test
  void aYesThatWasBegunBeforeTheOfferDoesNotAcceptIt() throws Exception {
    Wire ann = connect();
    Wire telnet = telnetIn(create(ann, "'opponent':'human'"));
    telnet.write("chat hi\nye".getBytes(UTF_8)).readThrough("> hi");
    ann.send("{'type':'draw'}");
    telnet.readThrough("offers a draw");
    assertThat(telnet.send("s").line()).startsWith(NOT_TAKEN);
  }

  @Test
  void aTelnetScriptPlaysTheComputerAgain() throws Exception {
    assertThat(connect().send("play", "resign", "yes", "resign", "no").rest())
        .contains("total games : 2")
        .doesNotContain(NOT_TAKEN);
  }

  @Test
  void telnetJoinsByNamingAGame() throws Exception {
    create(connect(), "'opponent':'human','name':'Ann'");
    create(connect(), "'opponent':'human','name':'Bob','rows':15,'cols':15,'k':5");
    create(connect(), "'opponent':'human','name':'Cy','game':'trios'");
    assertThat(connect().send("join 15-15-5").readThrough("(you)")).contains("Bob is X.");
    assertThat(connect().send("join trios").readThrough("(you)")).contains("Cy is Red.");
  }

  @Test
  void aConsoleInSeatTwoWaitsOnWhenItsHostLeavesWithoutMoving() throws Exception {
    Wire ann = connect();
    String room = create(ann, "'opponent':'human','name':'Ann'");
    try (RunningConsole console = console()) {
      console.sees("Waiting for Ann");
      ann.send("{'type':'leave'}");
      console.sees("Room " + room + " is open.");
      connect().send("{'type':'join','name':'Bob'}");
      console.sees("Bob is X. Player 2 (you) is O.");
    }
  }

  @Test
  void theOnlyOpenRoomIsNotEnteredUnaskedIfItHasAnOpening() throws Exception {
    create(connect(), "'opponent':'human','moves':[[0,0],[1,0]]");
    try (RunningConsole console = console()) {
      console.sees("Which room? ");
      assertThat(console.text()).contains("(opening: 2 moves set)");
      console.type("1");
      console.sees("The room's creator set the first 2 moves of this game.");
    }
  }

  @Test
  void aConsoleThatComesBackTooLateIsToldHowItsGameEnded() throws Exception {
    start("--grace", "1");
    Wire ann = connect();
    create(ann, "'opponent':'human','name':'Ann','first':2");
    try (RunningConsole console = console()) {
      console.type("B2");
      console.sees("Waiting for Ann");
    }
    ann.skipTo("left");
    try (RunningConsole console = console()) {
      console.type("yes");
      assertThat(console.failure()).contains("Player 2 did not come back. Ann wins!");
    }
  }
}
