package nmk.server.net.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import nmk.client.Address;
import nmk.client.Console;
import nmk.client.Guest;
import nmk.client.PipedScreen;
import nmk.client.SavedSeats;
import nmk.protocol.text.Style;
import nmk.server.support.Certificates;
import nmk.server.support.Ports;
import nmk.server.support.ServerTestBase;
import nmk.server.support.Wire;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The page in a real Chromium. Each test has its own port, and so its own browser storage. */
@Tag("system")
class BrowserTest extends ServerTestBase {
  private static final String MARKS = ".cell:is([data-symbol=X], [data-symbol=O])";
  private static Browser browser;
  @TempDir Path dir;
  private int webPort;
  private String page;

  @BeforeAll
  static void startBrowser() {
    browser = new Browser();
  }

  @AfterAll
  static void stopBrowser() {
    browser.close();
  }

  @BeforeEach
  void turnThePageOn() throws Exception {
    webPort = Ports.free().getPort();
    page = "http://127.0.0.1:" + webPort + "/";
    serve("memory");
  }

  @AfterEach
  void theConsoleHasNoComplaint() {
    List<String> complaints = browser.complaints();
    browser.closeTabs();
    assertThat(complaints).isEmpty();
  }

  private void serve(String store) throws Exception {
    start("--web-port", "" + webPort, "--store", store);
  }

  private static String cell(String name) {
    return ".cell[aria-label^='" + name + ",']";
  }

  private static String option(String name, String value) {
    return "[name=" + name + "][value='" + value + "']";
  }

  private static void play(String cell) {
    browser.click(".open " + cell(cell));
    browser.counts(cell(cell) + ":not([data-symbol='.'])", 1);
  }

  /** Opens a room for a friend in a new tab, and returns its code. */
  private String host(String name) {
    browser.open(page);
    browser.type("#name", name);
    browser.click(option("opponent", "human"), "#start");
    browser.sees("#status", "Waiting");
    return browser.find("#link").getDomProperty("value").split("#", -1)[1];
  }

  private Wire join(String room) throws IOException {
    Wire guest = connect().send("{'type':'join','room':'" + room + "','name':'Bob'}");
    guest.skipTo("state");
    return guest;
  }

  /** Follows the link to a room that is opened with these fields, and returns its host. */
  private Wire acceptInvitation(String fields) throws IOException {
    Wire host = connect();
    browser.open(page + "#" + create(host, "'opponent':'human','first':2," + fields));
    browser.click("#yes");
    browser.sees("#status", "Your move.");
    return host;
  }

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
    browser.audit();
    browser.type("[name=rows]", "1");
    browser.type("[name=cols]", "5");
    browser.type("[name=k]", "6");
    browser.click("#start");
    browser.sees("#notice", "from 1 to 5");
    browser.type("[name=k]", "2");
    browser.click("#start");
    play("C1");
    browser.counts(MARKS, 2);
    browser.click("#undo");
    browser.counts(MARKS, 0);
    play("C1");
    browser.counts(MARKS, 2);
    browser.click("#hint");
    browser.sees("#notice", "it wins");
    browser.audit();
    browser.click(".hinted");
    browser.sees("#status", "You win with 2 in a row.");
    browser.counts(".won", 2);
    browser.click("#back");
    browser.counts(MARKS, 2);
    browser.audit();
    browser.click("#again");
    browser.counts(MARKS, 1);
    browser.sees("#score", "1 for player 1, 0 for computer");
    browser.click("#leave", "#yes");
    browser.counts("#games button", 2);
    browser.audit();
    browser.click("#games li:last-child button");
    browser.sees("#status", "player 1 wins with 2 in a row.");
    browser.audit();
  }

  @Test
  void aBrowserPlaysAConsoleWhileTelnetWatches() throws Exception {
    String room = host("Ann");
    browser.audit();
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
    List.of("A1", "B1", "C1").forEach(BrowserTest::play);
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
    browser.audit();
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
    assertThat(browser.complaints()).allMatch(line -> line.contains("WebSocket connection to"));
  }

  @Test
  void twoTabsPlayEachOtherAndAThirdTakesASeatOver() throws Exception {
    String link = page + "#" + host("Ann");
    String first = browser.driver.getWindowHandle();
    browser.open(link);
    browser.sees("#status", "Ann to move.");
    browser.click("#draw");
    browser.sees("#offer", "You proposed a draw.");
    browser.closeTab();
    browser.turnTo(first);
    browser.sees("#players", "away");
    browser.audit();
    browser.click("#decline");
    play("B2");

    browser.open(link);
    play("A1");
    browser.open(link);
    browser.sees("#status", "Your move.");
    browser.turnTo(first);
    browser.sees("#connection", "another window");
    browser.click("#play-here");
    browser.counts("#connection:empty", 1);
    play("C3");
  }

  @Test
  void aSeatThatOpensAgainIsFilledAndTheNewPairCanPlayAgain() throws Exception {
    Wire host = acceptInvitation("'name':'Ann'");
    host.send("{'type':'leave'}");
    browser.sees("#status", "Waiting for a second player");
    Wire guest = join(browser.find("#link").getDomProperty("value").split("#", -1)[1]);
    browser.sees("#players", "Bob");
    guest.send("{'type':'draw'}");
    browser.click("#accept");
    browser.sees("#status", "A draw by agreement.");
    browser.click("#again");
    browser.sees("#offer", "You proposed a rematch.");
  }

  @Test
  void chatIsNotShownTwiceAfterAReconnection() throws Exception {
    Wire host = acceptInvitation("'name':'Ann'");
    host.send("{'type':'chat','text':'one'}");
    browser.sees("#said", "one");
    browser.driver.executeScript("dispatchEvent(new Event('hashchange'))");
    host.skipTo("presence");
    host.skipTo("presence");
    host.send("{'type':'chat','text':'two'}");
    browser.sees("#said", "two");
    browser.counts("#said p", 2);
  }

  @Test
  void aDoubleClickOpensOneRoom() {
    browser.open(page);
    browser.sees("#rooms", "Nobody");
    browser.driver.executeScript("start.click(); start.click()");
    play("B2");
    browser.counts(MARKS, 2);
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
    browser.audit();
    browser.type("#guest-name", "<u>Bob</u>", Keys.ENTER);
    browser.sees("#players", "<u>Bob</u>");
    browser.sees("#players", "10:00");
    host.send("{'type':'chat','text':'<script>alert(1)</script>&amp;'}").skipTo("said");
    browser.sees("#said", markup + " <script>alert(1)</script>&amp;");
    browser.type("#text", "<u>h\u00e9</u>", Keys.ENTER);
    assertThat(host.skipTo("said").get("text").getAsString()).isEqualTo("<u>h\u00e9</u>");
    browser.counts("main :is(img, script, u)", 0);
    browser.audit();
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
    browser.audit();
  }

  @Test
  void aFingerAimsBeforeItPlaysOnNineteenByNineteen() throws Exception {
    Wire host = acceptInvitation("'rows':19,'cols':19,'k':5");
    browser.becomePhone();
    assertThat(
            browser.driver.executeScript(
                "return [frame, document.body].map(e => e.scrollWidth - e.clientWidth)"))
        .isEqualTo(List.of(0L, 0L));
    browser.tap(cell("J10"));
    browser.sees("#place", "Play J10");
    browser.tap("[value=ArrowRight]");
    browser.sees("#place", "Play K10");
    browser.counts(MARKS, 0);
    browser.audit();
    browser.tap(cell("K10"));
    assertThat(host.skipTo("moved").toString()).contains("\"row\":9,\"col\":10");
  }

  @Test
  void theKeyboardPlaysOnTheLargestBoard() throws Exception {
    Wire host = acceptInvitation("'rows':100,'cols':100,'k':5");
    browser.find(".cell[tabindex]").sendKeys(Keys.END, Keys.PAGE_UP, Keys.ARROW_LEFT, Keys.ENTER);
    assertThat(host.skipTo("moved").toString()).contains("\"row\":40,\"col\":98");
    browser.counts(cell("CU41") + ".last:focus", 1);
  }

  @Test
  void thePageWeighsAtMost100KbAndComesFromOneServer() {
    browser.open(page);
    browser.sees("#rooms", "Nobody");
    String loaded =
        "const all = ['navigation', 'resource'].flatMap(type => performance.getEntriesByType(type));";
    assertThat(
            (Long)
                browser.driver.executeScript(
                    loaded + "return all.reduce((sum, e) => sum + e.decodedBodySize, 0)"))
        .isBetween(10_000L, 100_000L);
    assertThat((List<?>) browser.driver.executeScript(loaded + "return all.map(e => e.name)"))
        .allMatch(name -> name.toString().startsWith(page));
  }

  @Test
  void aRoomThatIsUnavailableIsAskedForUntilItIsBack() throws Exception {
    Wire host = acceptInvitation("'name':'Ann'");
    browser.driver.executeScript(
        """
        const send = WebSocket.prototype.send;
        window.refusals = 0;
        WebSocket.prototype.send = function (line) {
          const {type, id} = JSON.parse(line);
          if (type !== "resume" || window.refusals === 2) return send.call(this, line);
          window.refusals++;
          const data = JSON.stringify({type: "error", code: "unavailable", message: "Moving.", id});
          setTimeout(() => this.onmessage({data}));
        };
        dispatchEvent(new Event("hashchange"));
        """);
    host.skipTo("presence");
    assertThat(host.skipTo("presence").get("connected").getAsBoolean()).isTrue();
    assertThat(browser.driver.executeScript("return window.refusals")).isEqualTo(2L);
    play("B2");
  }

  @Test
  void aGameIsPlayedOverHttps() throws Exception {
    String[] tls = new Certificates(dir).options(Certificates.forLoopback());
    start("--web-port", "" + webPort, tls[0], tls[1], tls[2], tls[3]);
    page = "https://127.0.0.1:" + webPort + "/";
    browser.open("about:blank");
    // The test's own authority is in no browser's store.
    browser.driver.executeCdpCommand("Security.setIgnoreCertificateErrors", Map.of("ignore", true));
    browser.driver.get(page);
    browser.click("#start");
    play("B2");
    browser.counts(MARKS, 2);
    assertThat(browser.find("#link").getDomProperty("value")).startsWith(page + "#");
  }

  @Test
  void aDeedThatWasCutOffIsMentioned() throws IOException {
    join(host("Ann"));
    browser.driver.executeScript(
        """
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (line) {
          if (line.includes("draw")) this.close();
          else send.call(this, line);
        };
        """);
    browser.click("#draw");
    browser.sees("#notice", "If what you did last has had no effect");
  }
}
