package nmk.server.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import nmk.protocol.board.Notation;
import nmk.protocol.files.GridFile;
import nmk.protocol.message.Cell;
import nmk.server.support.ServerTestBase;
import nmk.server.support.Wire;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The console as a person sees it, in tmux. */
@Tag("system")
class TerminalTest extends ServerTestBase {
  private static final int[][] WINDOWS = {{80, 24}, {60, 20}, {200, 60}};

  @TempDir Path folder;
  private Tmux terminal;
  private Wire host;

  @BeforeEach
  void openTerminal() throws Exception {
    start("--rate", "0");
    terminal = new Tmux(folder);
    host = connect();
  }

  @AfterEach
  void closeTerminal() throws Exception {
    terminal.close();
  }

  /** Bo joins Ann, who moves first. Returns the first state of their game. */
  private JsonObject join(String fields) throws Exception {
    String room = create(host, "'opponent':'human','name':'Ann'," + fields);
    terminal.type("nmk join 127.0.0.1:" + address.getPort() + " " + room + " --name Bo");
    return host.skipTo("state");
  }

  private void chatABurst() throws IOException {
    for (int line = 1; line <= 30; line++) {
      host.send("{'type':'chat','text':'" + "blah ".repeat(line) + "end" + line + "'}");
    }
  }

  private void seesLabelsAndPrompt(Cell last, String mark, String sentence) {
    String letters = Notation.LETTERS.spell(last).replaceAll("\\d", "");
    terminal.sees(text -> {
      assertThat(text).contains(sentence, "end30").containsPattern("(?m)^Bo input :");
      assertThat(text).containsPattern("\\d:\\d\\d Ann").containsPattern("\\d:\\d\\d Bo");
      assertThat(text).containsPattern("(?m)^ *" + (last.row() + 1) + "  .*" + mark);
      assertThat(text)
          .containsPattern("(?m)^    [ A-Z]* " + letters.substring(letters.length() - 1));
    });
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 19, 100})
  void theLastMoveIsInViewInEveryWindow(int side) throws Exception {
    join("'rows':%d,'cols':%<d,'k':3,'clock':{'seconds':300,'increment':0}".formatted(side));
    List<Cell> anns = List.of(new Cell(0, 0), new Cell(side - 1, side - 1), new Cell(0, side - 1));
    List<String> bos = List.of("B2", "A2", "C2");
    for (int turn = 0; turn < WINDOWS.length; turn++) {
      terminal.resize(WINDOWS[turn][0], WINDOWS[turn][1]);
      Cell cell = anns.get(turn);
      host.move(cell.row(), cell.col());
      chatABurst();
      seesLabelsAndPrompt(cell, "(\\[X]|>X)", "Ann plays " + Notation.LETTERS.spell(cell));
      terminal.type(bos.get(turn));
      host.skipTo("moved");
      host.skipTo("moved");
    }
    terminal.sees("Bo wins with 3 symbols!", "play again?");
    terminal.type("no");
    terminal.sees("*O", "Bo wins with 3 symbols!", "Bo wins : 1", "shell:");
  }

  @ParameterizedTest
  @FieldSource("nmk.protocol.files.GridFile#SHIPPED")
  void aShippedGridIsWholeInEveryWindow(String name) throws Exception {
    List<String> grid = GridFile.shipped(name);
    JsonObject state =
        join(
            "'game':'trios','clock':{'seconds':300,'increment':0},'grid':"
                + new Gson().toJson(grid));
    List<Cell> free = new ArrayList<>();
    for (int cell = 0; cell < String.join("", grid).length(); cell++) {
      if (String.join("", grid).charAt(cell) == 'C') {
        free.add(new Cell(cell / grid.getFirst().length(), cell % grid.getFirst().length()));
      }
    }
    for (int turn = 0; turn < WINDOWS.length; turn++) {
      terminal.resize(WINDOWS[turn][0], WINDOWS[turn][1]);
      JsonObject card =
          state.getAsJsonArray("hands").get(0).getAsJsonArray().get(turn).getAsJsonObject();
      Cell cell = free.removeLast();
      host.send(
          "{'type':'move','card':%s,'row':%d,'col':%d}"
              .formatted(card.get("name"), cell.row(), cell.col()));
      chatABurst();
      seesLabelsAndPrompt(
          cell, "[1-9A]\\[?R]?[1-9A]", "Ann plays " + card.get("name").getAsString());
      terminal.sees(text ->
          assertThat(text)
              .containsPattern("A +B +C +D +E ")
              .containsPattern("\\[[R1-9A]]")
              .containsPattern("(?m)^ 1  ")
              .containsPattern("(?m)^ " + grid.size() + "  "));
      terminal.type("1 " + Notation.LETTERS.spell(free.removeFirst()));
      host.skipTo("moved");
      host.skipTo("moved");
    }
  }

  @Test
  void arrowsAndTheMousePlaceStonesAndTypingStillDoes() throws Exception {
    join("'rows':9,'cols':9,'k':5,'first':2");
    terminal.sees("Bo input");
    terminal.press("Up", "Up", "Left", "Enter");
    assertThat(host.skipTo("moved").toString()).contains("\"row\":3,\"col\":3");
    host.move(0, 0).skipTo("moved");
    terminal.sees("Ann plays A1", "Bo input");
    terminal.click("r 8", -4);
    assertThat(host.skipTo("moved").toString()).contains("\"row\":8,\"col\":8");
    host.move(0, 1).skipTo("moved");
    terminal.sees("Ann plays B1", "Bo input");
    terminal.press("r", "5", "6", "Left", "c", "Enter");
    assertThat(host.skipTo("moved").toString()).contains("\"row\":5,\"col\":6");
    terminal.sees("Bo plays r 5 c 6");
  }

  @Test
  void aClockRunsByItselfAndRingsWhenTimeIsShort() throws Exception {
    join("'first':2,'clock':{'seconds':11,'increment':0}");
    terminal.sees("Time is short");
    terminal.sees(text -> assertThat(text).containsPattern("0:0[1-8]! Bo"));
    assertThat(terminal.variable("window_bell_flag")).isEqualTo("1");
  }

  @Test
  void ctrlZGivesTheShellItsTerminalAndFgBringsTheGameBack() throws Exception {
    join("'rows':3,'cols':3,'k':3");
    terminal.sees("Waiting for Ann");
    terminal.press("c", "h", "C-z");
    terminal.sees("Stopped", "shell:");
    assertThat(terminal.variable("mouse_any_flag")).isEqualTo("0");
    host.move(1, 1);
    terminal.type("fg");
    terminal.sees("[X]", "Bo input : ch");
    assertThat(terminal.variable("mouse_any_flag")).isEqualTo("1");
  }

  @Test
  void aMoveThatWaitedForFgDoesNotSetTheClockBack() throws Exception {
    join("'clock':{'seconds':11,'increment':0}");
    terminal.sees("Waiting for Ann");
    terminal.press("C-z");
    terminal.sees("Stopped");
    host.move(1, 1).skipTo("moved");
    await()
        .until(() -> {
          JsonObject state = host.send("{'type':'sync'}").skipTo("state");
          return state.getAsJsonArray("clocks").get(1).getAsLong() < 8000;
        });
    terminal.type("fg");
    // Left to count from 11, the console would warn at 10.
    terminal.sees(text -> assertThat(text).containsPattern("Time is short: you have [1-8] "));
  }

  @Test
  void aDumbTerminalScrollsAndStillGetsItsSummaryAtCtrlC() throws Exception {
    terminal.type("export TERM=dumb");
    terminal.type("nmk");
    terminal.sees("r 2", "player 1 input");
    terminal.press("C-c");
    terminal.sees("total games : 0");
  }

  @Test
  void aConsoleThatIsKilledLeavesTheTerminalAsItWas() throws Exception {
    join("'rows':3,'cols':3,'k':3");
    terminal.sees("Waiting for Ann");
    ProcessHandle shell =
        ProcessHandle.of(Long.parseLong(terminal.variable("pane_pid"))).orElseThrow();
    ProcessHandle console = shell.children().findFirst().orElseThrow();
    console.destroy();
    console.onExit().get();
    terminal.sees("Your seat is kept");
    terminal.type("echo typed | rev");
    terminal.sees("echo typed", "depyt");
    assertThat(terminal.variable("alternate_on") + terminal.variable("mouse_any_flag"))
        .isEqualTo("00");
  }

  @Test
  void anEarlierGameIsSavedAndItsReplayFollowsTheMovesInTheLastNotation() throws Exception {
    terminal.type("nmk 2p --board 100-100-5");
    terminal.sees("player 1 input");
    for (String line : List.of("r 97 c 2", "resign")) {
      terminal.type(line);
    }
    terminal.sees("play again?");
    for (String line : List.of("yes", "save 1 a.sgf", "save 1 a.json", "quit")) {
      terminal.type(line);
    }
    terminal.sees("total games : 1", "shell:");
    assertThat(Files.exists(folder.resolve("a.sgf"))).isFalse();
    terminal.type("clear; nmk replay a.json");
    terminal.sees("move 0 of 1");
    terminal.press("Enter");
    terminal.sees("player 1 plays r 97 c 2", ">X");
  }
}
