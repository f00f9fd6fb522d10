package nmk.server.net.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import nmk.server.support.Wire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Registered names, ratings, tournaments and the projector view, on the page. */
class ClubTest extends ChromiumTestBase {
  @TempDir Path dir;
  private String code;
  private String token;

  private void organize(String fields) throws IOException {
    JsonObject answer = connect().send("{'type':'organize'," + fields + "}").skipTo("organized");
    code = answer.get("tournament").getAsString();
    token = answer.get("token").getAsString();
  }

  private void order(String type, String fields) throws IOException {
    connect()
        .send("{'type':'%s','tournament':'%s','token':'%s'%s}".formatted(type, code, token, fields))
        .expect("{type:tournament}");
  }

  private Wire enter(String name) throws IOException {
    Wire wire = connect();
    wire.send("{'type':'enter','tournament':'%s','name':'%s'}".formatted(code, name));
    wire.expect("{type:entered}");
    return wire;
  }

  @Test
  void aPlayerRegistersGetsARatingAndTakesTheNameToAnotherDevice() throws Exception {
    browser.open(page);
    browser.resize(360, 640);
    browser.click("[href='#/club']");
    browser.type("#new-name", "<i>Ann");
    audit();
    browser.click("#register");
    browser.sees("#account", "You are <i>Ann");

    browser.driver.get(page);
    browser.click("[name=rated]", "#start");
    browser.sees("#players", "registered");
    browser.counts("#hint, #undo", 0);
    browser.click("#resign", "#yes");
    browser.sees("#notice", "Your rating is now 1325 ± 248. Level");

    browser.driver.get(page + "#/club");
    browser.click("#share-name");
    browser.sees("#leaders", "1325 ± 248");
    browser.counts("#big-code", 1);
    audit();
    String claim = browser.find("#big-code").getText();
    assertThat(browser.find("#link").getDomProperty("value")).endsWith("/#claim=" + claim);

    // Under another host name, the browser has another storage.
    browser.open(page.replace("127.0.0.1", "localhost") + "#claim=" + claim);
    browser.sees("#account", "You are <i>Ann");
    assertThat(browser.driver.getCurrentUrl()).endsWith("/#/club");
    browser.click("#account a");
    browser.sees("#played", "Lost at 3-3-3");
    browser.counts("#rating-chart[aria-label*='from 1500 to 1325']", 1);
    audit();
  }

  @Test
  void anEntrantIsSeatedInEachRoundAndKeepsThePlaceOverAReloadAndARestart() throws Exception {
    serve(dir.toString());
    organize("'format':'round_robin'");
    browser.open(page);
    browser.resize(360, 640);
    browser.type("#code", code + "\n");
    browser.counts("#entry", 1);
    browser.type("#name", "Ann\n");
    browser.sees("#situation", "Keep this page open.");
    audit();
    Wire bob = enter("Bob");
    order("start", "");
    browser.sees("#players", "Bob");
    browser.sees("#title", "round 1 of 1");
    order("direct", ",'action':'pause'");
    browser.counts("#hint, #undo", 0);

    bob.skipTo("state");
    bob.send("{'type':'chat','text':'rude'}");
    browser.sees("#said", "rude");
    audit();
    browser.click("#mute-0");
    browser.counts("#said p", 0);
    browser.driver.navigate().refresh();
    browser.sees("#mute-0", "Unmute Bob");
    assertThat(browser.driver.getCurrentUrl()).isEqualTo(page + "#" + code);

    serve(dir.toString());
    browser.sees("#players", "away");
    enter("Cy");
    browser.click("#resign", "#yes");
    browser.sees("#situation", "You lost in round 1. The organizer has paused");
    browser.sees("#last-game", "Bob wins by resignation.");
    audit();
    order("direct", ",'action':'remove','name':'Bob'");
    order("direct", ",'action':'go_on'");
    browser.sees("#players", "Cy");
    browser.click("#leave", "#yes");
    browser.sees("#standings .own", "retired");
    assertThat(complaints()).allMatch(line -> line.contains("WebSocket connection to"));
  }

  @Test
  void anOrganizerRunsATournamentAndDownloadsIt() throws Exception {
    browser.open(page + "#/organize");
    devTools(
        "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", dir.toString()));
    browser.counts("#new-tournament", 1);
    audit();
    browser.click("#organize");
    browser.counts("#big-code", 1);
    code = browser.find("#big-code").getText();
    Wire formula = enter("=1+1");
    enter("Bob");
    enter("Gone").close();
    browser.sees("#standings", "not connected");
    browser.click("[aria-label='Remove Gone']", "#yes");
    browser.counts("#standings tbody tr", 2);
    browser.driver.navigate().refresh();
    browser.click("#add-computer", "[aria-label='Remove level 3']", "#yes");
    browser.counts("#standings tbody tr", 2);
    browser.click("#chat-switch", "#begin");
    browser.sees("#standings", "no chat");
    audit();
    formula.skipTo("state");
    formula.send("{'type':'resign'}");
    browser.click("#correct-0");
    audit();
    browser.click("#drawn");
    browser.sees("#pairings", "0.5–0.5");
    browser.sees("#standings", "Final standings");
    assertThat(browser.find("#standings").getText()).contains("0.5", "0.25").doesNotContain("½");

    browser.click("#export-results", "#export-games");
    Browser.soon(() -> {
      assertThat(Files.readString(dir.resolve("nmk-" + code + "-results.csv")))
          .contains("\"'=1+1\"", ",0.5,0.5,");
      assertThat(Files.readAllLines(dir.resolve("nmk-" + code + "-games.jsonl")))
          .singleElement()
          .asString()
          .contains("\"reason\":\"resign\"");
    });
  }

  @Test
  void theProjectorHasAllOf32EntrantsAndTheirBoardsInSight() throws Exception {
    organize("'format':'swiss','rows':15,'cols':15,'k':5");
    browser.open(page + "#" + code + "/projector");
    Wire[] entrants = new Wire[32];
    for (int i = 0; i < entrants.length; i++) {
      entrants[i] = enter("Pupil " + i);
    }
    browser.resize(1024, 768);
    browser.counts(".ranking li", 32);
    browser.hasInSight(".qr", "#big-code", ".ranking li");
    audit();
    order("start", "");
    browser.counts(".diagram", 16);
    for (Wire entrant : entrants) {
      if (entrant.skipTo("joined").get("seat").getAsInt() == 1) {
        entrant.move(7, 7);
      }
    }
    browser.counts(".diagram[aria-label*='plays H8']", 16);
    browser.sees("#late-link", "/#" + code);
    browser.hasInSight("#late-link", ".ranking li", ".tile p", ".diagram");
    browser.resize(1920, 1080);
    browser.hasInSight(".ranking li", ".tile p", ".diagram");
    audit();
  }
}
