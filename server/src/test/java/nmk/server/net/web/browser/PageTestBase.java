package nmk.server.net.web.browser;

import java.io.IOException;
import nmk.server.support.Ports;
import nmk.server.support.ServerTestBase;
import nmk.server.support.Wire;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;

/** The page in a real browser. Each test has its own port, and so its own browser storage. */
@Tag("system")
abstract class PageTestBase extends ServerTestBase {
  static final String MARKS = ".cell:is([data-symbol=X], [data-symbol=O])";

  /** A subclass starts and closes it. */
  static Browser browser;

  int webPort;
  String page;

  @BeforeEach
  void turnThePageOn() throws Exception {
    webPort = Ports.free().getPort();
    page = "http://127.0.0.1:" + webPort + "/";
    serve("memory");
  }

  @AfterEach
  void closeTabs() {
    browser.closeTabs();
  }

  void serve(String store) throws Exception {
    start("--web-port", "" + webPort, "--store", store);
  }

  static String cell(String name) {
    return "#" + name;
  }

  static String option(String name, String value) {
    return "[name=" + name + "][value='" + value + "']";
  }

  static void play(String cell) {
    browser.click(".open " + cell(cell));
    browser.counts(cell(cell) + ":not([data-symbol='.'])", 1);
  }

  /** Opens a room for a friend in a new tab, and returns its code. */
  String host(String name) {
    browser.open(page);
    browser.type("#name", name);
    browser.click(option("opponent", "human"), "#start");
    browser.sees("#status", "Waiting");
    return invitedTo();
  }

  static String invitedTo() {
    return browser.find("#link").getDomProperty("value").split("#", -1)[1];
  }

  Wire join(String room) throws IOException {
    Wire guest = connect().send("{'type':'join','room':'" + room + "','name':'Bob'}");
    guest.skipTo("state");
    return guest;
  }

  /** Follows the link to a room that is opened with these fields, and returns its host. */
  Wire acceptInvitation(String fields) throws IOException {
    Wire host = connect();
    browser.open(page + "#" + create(host, "'opponent':'human','first':2," + fields));
    browser.click("#yes");
    browser.sees("#status", "Your move.");
    return host;
  }
}
