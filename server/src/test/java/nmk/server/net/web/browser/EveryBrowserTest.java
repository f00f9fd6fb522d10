package nmk.server.net.web.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.openqa.selenium.interactions.PointerInput.Kind.MOUSE;
import static org.openqa.selenium.interactions.PointerInput.Kind.TOUCH;

import java.io.IOException;
import nmk.server.support.Wire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.Keys;

/** What depends on the browser: layout, pointers, focus, the clipboard and the socket. */
@ParameterizedClass
@EnumSource(Engine.class)
class EveryBrowserTest extends PageTestBase {
  private static final int[][] SCREENS = {{360, 560}, {740, 340}, {1920, 1080}};

  private final Engine engine;

  EveryBrowserTest(Engine engine) {
    this.engine = engine;
  }

  @BeforeParameterizedClassInvocation
  static void startBrowser(Engine engine) throws IOException {
    browser = new Browser(engine);
  }

  @AfterParameterizedClassInvocation
  static void stopBrowser() {
    browser.close();
  }

  private static void onEveryScreen(String... selectors) {
    for (int[] screen : SCREENS) {
      browser.resize(screen[0], screen[1]);
      browser.hasInSight(selectors);
    }
    browser.resize(1280, 720);
  }

  @Test
  void theCopiedLinkCanBePasted() {
    String room = host("Ann");
    onEveryScreen("#qr", "#link", "#copy");
    assertThat(browser.find("#qr").getDomProperty("naturalWidth")).isNotEqualTo("0");
    browser.click("#copy");
    browser.type("#text", Keys.chord(Keys.CONTROL, "v"));
    Browser.soon(() ->
        assertThat(browser.find("#text").getDomProperty("value")).isEqualTo(page + "#" + room));
  }

  @Test
  void theWholeOfGomokuIsInSightAndNewsMovesNothing() throws Exception {
    Wire host = acceptInvitation("'rows':19,'cols':19,'k':5,'clock':{'seconds':600,'increment':0}");
    browser.resize(360, 560);
    String controls = "#sheet, #steps > *, #actions > *";
    Object before = browser.places(controls);
    host.send("{'type':'draw'}", "{'type':'chat','text':'" + "long words ".repeat(40) + "'}");
    browser.sees("#notice", "long words");
    assertThat(browser.places(controls)).isEqualTo(before);
    onEveryScreen("#A1, #S19", ".clock", "#accept", "#steps button", "#actions button");
    // Last, because Firefox may carry this out after a scroll that comes right behind it.
    browser.resize(360, 560);
    browser.counts("#room.tall", 1);
    browser.driver.executeScript("text.scrollIntoView()");
    browser.hasInSight("#text", ".clock", "#accept");
  }

  @Test
  void everyCardOfTheLargestShippedGridIsInSight() throws Exception {
    browser.open(page);
    browser.click(option("preset", "trios"), "summary", "[name=grid] [value=field]", "#start");
    browser.counts(".hand button", 26);
    onEveryScreen(".hand button", ".cell", "#actions button");
  }

  @Test
  void aReplayOfTheLargestBoardFollowsItsMoves() throws Exception {
    Wire wire = connect();
    String room =
        create(wire, "'opponent':'self','rows':100,'cols':100,'k':5,'moves':[[90,90],[30,60]]");
    wire.send("{'type':'resign'}").skipTo("over");
    browser.open(page + "#" + room + "/1");
    browser.hasInSight("#BI31.last");
    browser.click("#back");
    browser.hasInSight("#CM91.last");
  }

  @Test
  void aReviewIsInSightOnEveryScreenAndItsChartCanBeClicked() throws Exception {
    Wire wire = connect();
    String room =
        create(
            wire, "'opponent':'self','rows':15,'cols':15,'k':5,'moves':[[7,7],[7,8],[8,8],[6,6]]");
    wire.send("{'type':'resign'}").skipTo("over");
    browser.open(page + "#" + room + "/1/review");
    browser.counts("#chart:not(:has(#progress)) .curve", 1);
    onEveryScreen("#A1, #O15", "#status", "#chart", "#steps button", "#actions button");
    browser.press(MOUSE, "#chart svg", 1);
    browser.sees("#status", "2. White I8");
  }

  @Test
  void theSecondClickOfADoubleClickDoesNothing() {
    browser.open(page);
    browser.resize(360, 560);
    browser.click(option("opponent", "self"));
    browser.press(MOUSE, "#start", 2);
    play("A1");
    browser.counts(MARKS + ", dialog", 1);
    browser.click("#resign");
    browser.press(MOUSE, "#yes", 2);
    browser.sees("#status", "by resignation");
    browser.press(MOUSE, "#again", 2);
    browser.click("#resign");
    browser.counts(MARKS + ", .hinted", 0);
  }

  @Test
  void theFocusIsNeverLost() {
    browser.open(page);
    browser.sees("#rooms", "Nobody");
    enter("#start");
    browser.hasFocusOn("#board");
    enter("#board");
    browser.counts(MARKS, 2);
    enter("#undo");
    browser.counts(MARKS, 0);
    browser.hasFocusOn("#undo");
    enter("#resign", "#yes");
    browser.hasFocusOn("#board");
    enter("#again");
    browser.counts(MARKS, 1);
    browser.hasFocusOn("#board");
    enter("#leave", "#yes");
    browser.hasFocusOn("#new-game h2");
  }

  private static void enter(String... selectors) {
    for (String css : selectors) {
      Browser.soon(() -> browser.find(css).sendKeys(Keys.ENTER));
    }
  }

  @Test
  void aFingerAimsBeforeItPlaysAndADoubleTapOnPlayOnlyPlays() throws Exception {
    assumeFalse(engine == Engine.WEBKIT, "WebKitGTK's driver has no touch");
    Wire host = acceptInvitation("'rows':19,'cols':19,'k':5");
    browser.resize(360, 560);
    browser.press(TOUCH, "#J19", 1);
    browser.sees("#place", "Play J19");
    browser.hasInSight("#J19");
    browser.press(TOUCH, "#right", 1);
    browser.sees("#place", "Play K19");
    browser.counts(MARKS, 0);
    browser.press(TOUCH, "#place", 2);
    assertThat(host.skipTo("moved").toString()).contains("\"row\":18,\"col\":10");
    host.move(0, 0);
    browser.counts(MARKS, 2);
    browser.counts("dialog", 0);
    browser.press(TOUCH, "#B2", 2);
    browser.counts(MARKS, 3);
  }

  @Test
  void onASlowLinkAMoveThatIsCutOffArrivesAfterAll() throws Exception {
    try (SlowLink link = new SlowLink(webPort)) {
      page = link.address();
      Wire host = acceptInvitation("'name':'Ann'");
      link.loseEverything();
      browser.click("#B2");
      browser.counts("#B2.sent", 1);
      link.mend();
      assertThat(host.skipTo("moved").toString()).contains("\"row\":1,\"col\":1");
      browser.counts(MARKS, 1);
      browser.closeTabs();
    }
  }

  @Test
  void theKeyboardPlaysWithRowOneAtTheBottom() throws Exception {
    Wire host = acceptInvitation("'rows':30,'cols':30,'k':5");
    browser.click("#look", "[name=fromBottom]", "[name=numbers]", "#yes");
    browser.find("#board").sendKeys(Keys.END, Keys.PAGE_UP, Keys.ARROW_LEFT, Keys.ENTER);
    assertThat(host.skipTo("moved").toString()).contains("\"row\":25,\"col\":28");
    browser.hasInSight("#AC26.last:has([data-number='1'])");
  }
}
