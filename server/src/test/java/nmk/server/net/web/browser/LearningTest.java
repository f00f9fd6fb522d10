package nmk.server.net.web.browser;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import nmk.server.support.Wire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Reviews, the analysis board, puzzles and opened files, on the page. */
class LearningTest extends ChromiumTestBase {
  private static final String PSQ = "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,8,0\n9,9,0\n";

  @TempDir Path dir;

  private static void awaitTheReview() {
    browser.counts("#chart:not(:has(#progress)) .curve", 1);
  }

  private void follow(String link) {
    browser.open(page);
    browser.click("[href='#/" + link + "']");
  }

  @Test
  void aPlayerReviewsTriesAgainAndReturnsForARematch() throws Exception {
    Wire host = acceptInvitation("'name':'Ann'");
    play("B2");
    host.move(0, 1);
    play("A1");
    host.send("{'type':'resign'}");
    browser.click("#review");
    awaitTheReview();
    browser.sees("#counts tbody tr + tr", "Ann O001");
    browser.click("#next");
    browser.sees("#status", "2. O B1 is a blunder.");
    browser.counts("#B1 [data-tag='??'], .hinted", 2);
    audit();
    browser.click("#better");
    browser.sees("#remark", "This was not played in the game.");
    browser.counts("#board [data-number='1']", 1);
    browser.click("#to-game", "#retry", "#A2");
    browser.sees("#remark", "Try another move.");
    browser.driver.navigate().refresh();
    browser.sees("#status", "Find a better move for O.");
    audit();
    play("C3");
    browser.sees("#status", "Well done.");

    host.send("{'type':'again'}");
    browser.sees("#offer", "Ann proposes a rematch.");
    browser.click("#close", "#accept");
    browser.sees("#status", "Ann to move.");
  }

  @Test
  void aSpectatorSeesTheExactMarginsOfThreeTrios() throws Exception {
    Wire wire = connect();
    String room =
        create(
            wire,
            "'opponent':'self','first':2,'game':'trios','grid':['CCC'],'shuffle':false,'cards':["
                + "{'name':'Ant','north':1,'south':1,'east':2,'west':1},"
                + "{'name':'Bee','north':1,'south':1,'east':9,'west':9},"
                + "{'name':'Cat','north':1,'south':1,'east':1,'west':3},"
                + "{'name':'Dog','north':1,'south':1,'east':1,'west':1}]");
    browser.open(page + "#" + room);
    browser.sees("#title", "watching");
    wire.send("{'type':'move','card':'Ant','row':0,'col':0}", "{'type':'resign'}");
    browser.click("#review");
    awaitTheReview();
    browser.sees("#counts tbody tr", "player 2 Red");
    browser.click("#back", "[name=best]");
    browser.sees("#line-1", "Red wins by 2 cards");
    audit();
    browser.click("#near-hand [title=Bee]");
    play("B1");
    browser.sees("#status", "1. Red Bee on B1");
    browser.click("#play-on", "#yes");
    browser.sees("#status", "Your move.");
    browser.sees("#near-hand", "Cat");
    browser.sees("#B1", "Bee");
  }

  @Test
  void aPositionIsSetUpAnalysedAndPlayedOn() throws Exception {
    follow("analysis");
    browser.click("#set-up");
    play("A1");
    play("B1");
    browser.sees("#remark", "Add 1 for O");
    browser.counts("#finish[aria-disabled=true]", 1);
    audit();
    browser.click("#side-2");
    play("A2");
    play("B2");
    browser.click("#finish");
    browser.sees("#line-1", "X wins in 1 C1");
    browser.counts("#C1 [data-tag=W1]", 1);
    browser.find("#line-1").sendKeys(Keys.SHIFT);
    browser.counts("#C1[data-ghost=X] [data-number='1']", 1);
    browser.click("#A1");
    browser.sees("#notice", "taken");
    audit();
    browser.find("#back").sendKeys(Keys.ARROW_LEFT);
    browser.counts(MARKS, 3);
    browser.click("#play-on");
    browser.sees("#question", "Play O against the computer?");
    audit();
    browser.click("#yes");
    browser.sees("#status", "Your move.");
    browser.counts(MARKS, 3);
    browser.driver.navigate().back();
    browser.sees("#status", "3. X B1");
  }

  @Test
  void aPuzzleRefusesAWrongMoveAndIsSolvedWithItsAnswers() throws Exception {
    follow("puzzles");
    browser.sees("#status", "wins in 3.");
    browser.click("[name=length] [value='2']");
    browser.sees("#status", "wins in 2.");
    Object stones = browser.places(MARKS);
    browser.driver.navigate().refresh();
    Browser.soon(() -> assertThat(browser.places(MARKS)).isEqualTo(stones));
    browser.click(".cell[data-symbol='.']");
    browser.sees("#remark", "Try another move.");
    browser.click("#answer", ".hinted");
    browser.sees("#remark", "The defender plays");
    audit();
    browser.click("#answer", ".hinted");
    browser.sees("#status", "Solved!");
    browser.click("#next");
    browser.sees("#status", "wins in 2.");
    browser.click("#analyse");
    browser.sees("#line-1", "wins in 2");
  }

  @Test
  void aGameIsPastedOrUploadedAndABadOneIsExplained() throws Exception {
    follow("open");
    browser.type("#pasted", "no <b>game</b>");
    browser.click("#load");
    browser.sees("#fault", "line 1");
    audit();
    Path large = Files.writeString(dir.resolve("large.psq"), PSQ.repeat(5000));
    browser.find("#file").sendKeys(large.toString());
    browser.sees("#fault", "128 KiB");
    browser.find("#file").sendKeys(Files.writeString(dir.resolve("a.psq"), PSQ, UTF_16).toString());
    awaitTheReview();
    browser.counts(MARKS, 3);

    browser.driver.navigate().back();
    browser.type("#pasted", PSQ + "7,7,0\n");
    browser.click("#load");
    browser.sees("#status", "4. White G7");
  }

  @Test
  void anAnalysisGoesOnAfterTheServerHasRestarted() throws Exception {
    follow("analysis");
    play("B2");
    serve("memory");
    browser.click("#B1");
    browser.sees("#line-1", "X wins in 3");
    assertThat(complaints()).allMatch(line -> line.contains("WebSocket connection to"));
  }
}
