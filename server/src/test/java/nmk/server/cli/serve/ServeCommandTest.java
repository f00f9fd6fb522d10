package nmk.server.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import nmk.server.cli.Main;
import nmk.server.support.ServerTestBase;
import nmk.server.support.Wire;
import org.junit.jupiter.api.Test;

/** What {@code serve} gives the rooms that leave something out. */
class ServeCommandTest extends ServerTestBase {
  @Test
  void withNoOptionsARoomHasNoClockAndAnyLongLineWins() throws Exception {
    serve("serve");
    JsonObject state = stateOf("'type':'create','opponent':'human'");
    assertThat(state.has("clock")).isFalse();
    assertThat(isExact(state)).isFalse();
  }

  @Test
  void everyRoomThatNamesNoClockGetsTheServers() throws Exception {
    serve("serve", "--clock", "5+3");
    for (String request :
        new String[] {
          "'type':'join'",
          "'type':'create','opponent':'human'",
          "'type':'create','opponent':'computer','rows':9,'cols':9,'k':5",
          "'type':'create','opponent':'human','game':'trios'"
        }) {
      assertThat(clock(stateOf(request))).as(request).isEqualTo("300+3");
    }
  }

  @Test
  void aRoomKeepsTheClockThatItNames() throws Exception {
    serve("serve", "--clock", "5+3");
    JsonObject state =
        stateOf("'type':'create','opponent':'human','clock':{'seconds':60,'increment':0}");
    assertThat(clock(state)).isEqualTo("60+0");
  }

  @Test
  void theUsualBoardIsExactAndANamedOneIsNot() throws Exception {
    serve("serve", "--board", "15-15-5", "--exact");
    for (String request : new String[] {"'type':'join'", "'type':'create','opponent':'human'"}) {
      JsonObject state = stateOf(request);
      assertThat(state.get("rows").getAsInt()).as(request).isEqualTo(15);
      assertThat(isExact(state)).as(request).isTrue();
    }
    assertThat(isExact(stateOf("'type':'create','rows':15,'cols':15,'k':5"))).isFalse();
    assertThat(isExact(stateOf("'type':'join','exact':false"))).isFalse();
  }

  private void serve(String... args) throws Exception {
    ServeCommand command =
        Main.commandLine(args)
            .parseArgs(args)
            .subcommand()
            .commandSpec()
            .commandLine()
            .getCommand();
    start(command.roomDefaults());
  }

  private JsonObject stateOf(String request) throws IOException {
    Wire wire = connect();
    return wire.send("{" + request + "}").skipTo("state");
  }

  private static boolean isExact(JsonObject state) {
    return state.has("exact") && state.get("exact").getAsBoolean();
  }

  private static String clock(JsonObject state) {
    JsonObject clock = state.getAsJsonObject("clock");
    return clock.get("seconds") + "+" + clock.get("increment");
  }
}
