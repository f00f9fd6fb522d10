package nmk.server.net.web.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import nmk.client.Address;
import nmk.client.Console;
import nmk.client.Guest;
import nmk.client.SavedSeats;
import nmk.client.screen.PipedScreen;
import nmk.protocol.board.Style;
import nmk.protocol.json.Codec;
import nmk.server.support.Certificates;
import nmk.server.support.Wire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Whole sittings in rooms. */
class ChromiumTest extends ChromiumTestBase {
  @TempDir Path dir;

  @Test
  void threeLossesAtALevelBetweenTwoSuggestALowerOne() {
    browser.open(page);
    browser.find("#level").sendKeys(Keys.LEFT, Keys.LEFT);
    browser.sees("#level-shown", "2.8");
    browser.click("#start");
    browser.sees("#players", "level 2.8");
    for (int game = 1; game <= 3; game++) {
      browser.click("#resign", "#yes");
      browser.sees("#status", "by resignation");
      if (game < 3) {
        browser.click("#again");
      }
    }
    browser.sees(
        "#notice",
        "You have lost 3 games in a row. For an easier one, leave and choose level 2.3.");
    browser.click("#leave");
    browser.sees("#level-shown", "2.3");
  }

  @Test
  void aGameAgainstTheComputerIsPlayedSteppedThroughAndPlayedAgain() throws Exception {
    browser.open(page);
    browser.click(option("preset", "custom"), "summary");
    audit();
    browser.type("[name=rows]", "1");
    browser.type("[name=cols]", "5");
    browser.type("[name=k]", "6");
    browser.click("#start");
    browser.sees("#fault", "room for 1 to 5 in a row");
    browser.type("[name=k]", "2");
    browser.click("#start");
    play("C1");
    browser.counts(MARKS, 2);
    browser.click("#undo");
    browser.counts(MARKS, 0);
    play("C1");
    browser.counts(MARKS, 2);
    browser.click("#hint");
    browser.sees("#remark", "it wins");
    audit();
    browser.click(".hinted");
    browser.sees("#status", "You win with 2 in a row.");
    browser.counts(".won", 2);
    browser.sees("#remark", "1 for player 1, 0 for computer");
    browser.click("#back");
    browser.counts(MARKS, 2);
    audit();
    browser.click("#again");
    browser.counts(MARKS, 1);
    browser.click("#leave", "#yes");
    browser.counts("#games li", 2);
    audit();
    browser.click("#games [id^=replay][id$='-1']");
    browser.sees("#status", "player 1 wins with 2 in a row.");
    audit();
  }

  @Test
  void aBrowserPlaysAConsoleWhileTelnetWatches() throws Exception {
    String room = host("Ann");
    audit();
    Wire telnet = connect().send("watch " + room);
    telnet.readThrough(room);
    ByteArrayOutputStream screen = new ByteArrayOutputStream();
    FutureTask<Void> guest =
        new FutureTask<>(() -> {
          var typed = new ByteArrayInputStream("A2\nB2\nn\n".getBytes(UTF_8));
          try (Console console =
              new Console(new PipedScreen(typed, screen, Style.PLAIN), false, System::nanoTime)) {
            new Guest(console, new SavedSeats(dir.resolve("seats")), false, "Bob")
                .visit(Address.of(address.getAddress(), address.getPort()), room, List::of);
          }
          return null;
        });
    new Thread(guest).start();
    List.of("A1", "B1", "C1").forEach(PageTestBase::play);
    browser.sees("#status", "You win with 3 in a row.");
    guest.get();
    assertThat(screen.toString(UTF_8)).contains("Ann wins with 3 symbols!");
    assertThat(telnet.readThrough("Ann wins")).contains(" O | O |");
    browser.sees("#notice", "Bob has left.");
  }

  @Test
  void threeTriosFlipsCardsAndIsSteppedBackToTheDeal() throws Exception {
    Wire host =
        acceptInvitation(
            "'game':'trios','grid':['CCXC'],'shuffle':false,'cards':["
                + "{'name':'<i>Ant','north':1,'south':1,'east':2,'west':1},"
                + "{'name':'Bee','north':1,'south':1,'east':1,'west':1},"
                + "{'name':'Cat','north':1,'south':1,'east':1,'west':10},"
                + "{'name':'Dog','north':1,'south':1,'east':1,'west':1}]");
    browser.counts(cell("C1") + "[data-symbol=hole]", 1);
    browser.click(cell("A1"));
    browser.sees("#notice", "Pick a card");
    browser.click("#near-hand button");
    play("A1");
    host.send("{'type':'move','card':'Cat','row':0,'col':1}");
    browser.sees(cell("A1") + ".flipped[data-symbol=B]", "<i>Ant");
    audit();
    browser.click("#near-hand button");
    play("D1");
    browser.sees("#status", "player 1 wins, 3 cards to 1.");
    browser.click("#back", "#back", "#back");
    browser.counts("#board .card", 0);
    browser.sees("#near-hand", "<i>Ant");
    browser.sees("#far-hand", "Dog");
  }

  @Test
  void aSeatOutlivesAReloadAndARestartButNotAnotherServer() throws Exception {
    serve(dir.toString());
    String room = host("Ann");
    Wire guest = join(room);
    play("A1");
    guest.move(1, 1);
    browser.counts(MARKS, 2);
    browser.driver.navigate().refresh();
    browser.sees("#status", "Your move.");
    assertThat(browser.driver.getCurrentUrl()).isEqualTo(page + "#" + room);

    serve(dir.toString());
    browser.sees("#players", "away");
    play("B1");
    browser.counts(MARKS, 3);

    serve("memory");
    browser.sees("#notice", "Another server");
    assertThat(complaints()).allMatch(line -> line.contains("WebSocket connection to"));
  }

  @Test
  void twoTabsPlayEachOtherAndAThirdTakesASeatOver() throws Exception {
    String link = page + "#" + host("Ann");
    String first = browser.driver.getWindowHandle();
    browser.open(link);
    browser.click("#other");
    browser.sees("#status", "Ann to move.");
    browser.click("#draw", "#withdraw", "#draw");
    browser.sees("#offer", "You proposed a draw.");
    browser.closeTab();
    browser.turnTo(first);
    browser.sees("#players", "away");
    audit();
    browser.click("#decline");
    play("B2");

    browser.open(link);
    play("A1");
    browser.open(link);
    browser.click("#yes");
    browser.sees("#status", "Your move.");
    browser.turnTo(first);
    browser.sees("#connection", "another window");
    browser.click("#play-here");
    browser.counts("#connection:empty", 1);
    play("C3");
  }

  @Test
  void aForbiddenPointOfRenjuIsMarkedAndItsFoulIsNamed() throws Exception {
    browser.open(page);
    browser.click(option("preset", "renju"), option("opponent", "self"), "#start");
    browser.sees("#remark", "two open threes");
    for (String cell : "F8 A1 G8 A3 H6 A5 H7 A7".split(" ", -1)) {
      play(cell);
    }
    browser.counts("#H8.forbidden, .forbidden", 1);
    browser.click("#H8.forbidden");
    browser.sees("#notice", "a double three");
    play("O15");
    browser.counts(".forbidden", 0);
  }

  @Test
  void aNewcomerIsLedThroughSwap2() throws Exception {
    browser.open(page);
    browser.click(option("preset", "swap2"), option("opponent", "self"), "#start");
    browser.sees("#title", "exactly 5 in a row");
    browser.sees("#remark", "Place three stones: Black, White, Black.");
    play("H8");
    browser.sees("#remark", "Now place White.");
    play("H9");
    play("J8");
    browser.counts(".unsided", 2);
    browser.click("#take-more");
    browser.sees("#remark", "Place two stones");
    play("A1");
    play("A2");
    browser.sees("#status", "player 1 to pick a side.");
    browser.counts("#take-more", 0);
    browser.click("#take-O");
    browser.sees("#remark", "player 1 has taken White.");
    browser.sees("#moves", "J8player 2 has chosen to add two stones.4.");
    browser.sees("#moves", "A2player 1 has taken White.");
    browser.counts(".player.turn[data-symbol=O]", 1);
    browser.click("#undo");
    browser.counts("#take-X", 1);
  }

  @Test
  void aSeatThatOpensAgainIsFilledAndTheNewPairCanPlayAgain() throws Exception {
    Wire host = acceptInvitation("'name':'Ann'");
    host.send("{'type':'leave'}");
    browser.sees("#status", "Waiting for a second player");
    Wire guest = join(invitedTo());
    browser.sees("#players", "Bob");
    guest.send("{'type':'draw'}");
    browser.click("#accept");
    browser.sees("#status", "A draw by agreement.");
    browser.click("#again");
    browser.sees("#offer", "You proposed a rematch.");
  }

  @Test
  void goingBackKeepsTheSeat() throws Exception {
    join(host("Ann"));
    play("A1");
    browser.driver.navigate().back();
    browser.click("#seats button");
    browser.sees("#status", "Bob to move.");
    browser.sees("#players", "you");
  }

  @Test
  void markupInNamesAndChatStaysText() throws Exception {
    String markup = "<img src=x onerror=alert(1)>";
    Wire host = connect();
    create(
        host, "'opponent':'human','clock':{'seconds':600,'increment':0},'name':'" + markup + "'");
    browser.open(page);
    browser.sees("#rooms", markup);
    browser.click("#rooms button");
    browser.sees("#question", markup);
    audit();
    browser.type("#name", "<u>Bob</u>", Keys.ENTER);
    browser.sees("#players", "<u>Bob</u>");
    browser.sees("#players", "10:00");
    host.send("{'type':'chat','text':'<script>alert(1)</script>&amp;'}").skipTo("said");
    browser.sees("#said", markup + " <script>alert(1)</script>&amp;");
    browser.type("#text", "<u>h\u00e9</u>", Keys.ENTER);
    assertThat(host.skipTo("said").get("text").getAsString()).isEqualTo("<u>h\u00e9</u>");
    browser.counts("main :is(img:not([src='icon.svg']), script, u)", 0);
    audit();
  }

  @Test
  void theLinkToAFullRoomWatchesIt() throws Exception {
    Match match = match();
    browser.open(page + "#" + match.room());
    browser.sees("#title", "watching");
    match.play(match.one(), "12");
    browser.counts(cell("C2") + ".last", 1);
    assertThat(browser.find("#spoken").getDomProperty("textContent"))
        .contains("player 1 plays C2.");
    audit();
  }

  @Test
  void withForcedColoursTheWinningMarksDifferFromTheirCells() throws Exception {
    acceptInvitation("'moves':[[0,0],[1,0],[0,1],[1,1]]");
    emulate("forced-colors", "active");
    play("C1");
    browser.counts(".won", 3);
    assertThat(
            (List<?>)
                browser.driver.executeScript(
                    "return [null, '::before'].map(part => getComputedStyle(C1, part).backgroundColor)"))
        .doesNotHaveDuplicates();
  }

  @Test
  void finishedGamesComeInPagesAndADownloadIsASavedGame() throws Exception {
    Wire wire = connect();
    String room = create(wire, "'opponent':'self'");
    for (int game = 0; game < 12; game++) {
      wire.move(1, 1).send("{'type':'resign'}", "{'type':'again'}").skipTo("state");
    }
    browser.open(page);
    devTools(
        "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", dir.toString()));
    browser.counts("#games li", 10);
    browser.click("#older");
    browser.counts("#games li", 2);
    browser.click("#save-" + room + "-1");
    Path file = dir.resolve("nmk-" + room + "-1.json");
    Browser.soon(() -> assertThat(Codec.readGame(Files.readString(file)).moves()).hasSize(1));
  }

  @Test
  void thePageWeighsAtMost150KbAndComesFromOneServer() {
    browser.open(page);
    browser.sees("#rooms", "Nobody");
    String loaded =
        "const all = ['navigation', 'resource'].flatMap(type => performance.getEntriesByType(type));";
    assertThat(
            (Long)
                browser.driver.executeScript(
                    loaded + "return all.reduce((sum, e) => sum + e.decodedBodySize, 0)"))
        .isBetween(10_000L, 150_000L);
    assertThat((List<?>) browser.driver.executeScript(loaded + "return all.map(e => e.name)"))
        .allMatch(name -> name.toString().startsWith(page));
  }

  @Test
  void aGameIsPlayedOverHttps() throws Exception {
    String[] tls = new Certificates(dir).options(Certificates.forLoopback());
    start("--web-port", "" + webPort, tls[0], tls[1], tls[2], tls[3]);
    page = "https://127.0.0.1:" + webPort + "/";
    browser.open("about:blank");
    // The test's own authority is in no browser's store.
    devTools("Security.setIgnoreCertificateErrors", Map.of("ignore", true));
    browser.driver.get(page);
    browser.click("#start");
    play("B2");
    browser.counts(MARKS, 2);
    browser.click("#share");
    assertThat(browser.find("#link").getDomProperty("value")).startsWith(page + "#");
  }
}
