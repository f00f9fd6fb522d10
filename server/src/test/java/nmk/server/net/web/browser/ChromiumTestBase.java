package nmk.server.net.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogEntry;

/** The one browser whose console can be read and whose theme can be set. */
abstract class ChromiumTestBase extends PageTestBase {
  private static final Path AXE =
      Path.of(System.getProperty("nmk.root"), "node_modules", "axe-core", "axe.min.js");

  @BeforeAll
  static void startBrowser() throws IOException {
    browser = new Browser(Engine.CHROMIUM);
  }

  @AfterAll
  static void stopBrowser() {
    browser.close();
  }

  @AfterEach
  void theConsoleHasNoComplaint() {
    assertThat(complaints()).isEmpty();
  }

  /** The warnings and errors in the console since the last call. */
  static List<String> complaints() {
    return browser.driver.manage().logs().get("browser").getAll().stream()
        .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
        .map(LogEntry::getMessage)
        .toList();
  }

  static void devTools(String command, Map<String, Object> parameters) {
    ((ChromeDriver) browser.driver).executeCdpCommand(command, parameters);
  }

  static void emulate(String feature, String value) {
    devTools(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", feature, "value", value))));
  }

  /** Runs axe-core on the view, in light and in dark, and fails on a fault of any weight. */
  static void audit() throws IOException {
    assertThat(AXE).as("axe-core, which `npm ci` installs").exists();
    if (browser.driver.executeScript("return window.axe?.version") == null) {
      browser.driver.executeScript(Files.readString(AXE));
    }
    for (String scheme : List.of("dark", "light")) {
      emulate("prefers-color-scheme", scheme);
      Object faults =
          browser.driver.executeScript(
              "return axe.run({preload: false, resultTypes: ['violations']}).then(found =>"
                  + " found.violations.map(v => v.id + ': ' + v.nodes.map(n => n.html)))");
      assertThat((List<?>) faults).as(scheme).isEmpty();
    }
  }
}
