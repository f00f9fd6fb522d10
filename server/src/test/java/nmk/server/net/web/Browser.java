package nmk.server.net.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.awaitility.core.ThrowingRunnable;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;

/** A headless Chromium from the PATH. What looks at the page waits until it is as expected. */
final class Browser implements AutoCloseable {
  private static final Path AXE =
      Path.of(System.getProperty("nmk.root"), "node_modules", "axe-core", "axe.min.js");

  final ChromeDriver driver;
  private final String blankTab;

  Browser() {
    ChromeOptions options = new ChromeOptions().setBinary(program("chromium"));
    options.addArguments(
        "--headless",
        "--window-size=1280,900",
        "--disable-gpu",
        "--disable-quic",
        "--disable-dev-shm-usage",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL"));
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(program("chromedriver"))
                .build(),
            options);
    blankTab = driver.getWindowHandle();
  }

  private static File program(String name) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(directory -> new File(directory, name))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(() -> new IllegalStateException("Put " + name + " on the PATH."));
  }

  /** Opens the address in a new tab, and returns the tab. */
  String open(String address) {
    driver.switchTo().newWindow(WindowType.TAB).get(address);
    return driver.getWindowHandle();
  }

  void turnTo(String tab) {
    driver.switchTo().window(tab);
  }

  void closeTab() {
    driver.close();
    turnTo(blankTab);
  }

  void closeTabs() {
    for (String tab : driver.getWindowHandles()) {
      if (!tab.equals(blankTab)) {
        turnTo(tab);
        closeTab();
      }
    }
  }

  void becomePhone() {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", 360, "height", 740, "deviceScaleFactor", 1, "mobile", true));
    driver.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", true));
  }

  WebElement find(String css) {
    return driver.findElement(By.cssSelector(css));
  }

  void click(String... selectors) {
    for (String css : selectors) {
      soon(() -> find(css).click());
    }
  }

  void type(String css, CharSequence... keys) {
    soon(() -> find(css).clear());
    find(css).sendKeys(keys);
  }

  /** Puts a finger on the middle of an element. */
  void tap(String css) {
    Object point =
        driver.executeScript(
            "const r = arguments[0].getBoundingClientRect();"
                + "return {x: r.x + r.width / 2, y: r.y + r.height / 2}",
            find(css));
    driver.executeCdpCommand(
        "Input.dispatchTouchEvent", Map.of("type", "touchStart", "touchPoints", List.of(point)));
    driver.executeCdpCommand(
        "Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
  }

  void sees(String css, String text) {
    soon(() -> assertThat(find(css).getText()).contains(text));
  }

  void counts(String css, int count) {
    soon(() -> assertThat(driver.findElements(By.cssSelector(css))).as(css).hasSize(count));
  }

  /** Runs axe-core on the view, in light and in dark, and fails on a fault of any weight. */
  void audit() throws IOException {
    assertThat(AXE).as("axe-core, which `npm ci` installs").exists();
    if (driver.executeScript("return window.axe?.version") == null) {
      driver.executeScript(Files.readString(AXE));
    }
    for (String scheme : List.of("dark", "light")) {
      driver.executeCdpCommand(
          "Emulation.setEmulatedMedia",
          Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
      Object faults =
          driver.executeScript(
              "return axe.run({preload: false, resultTypes: ['violations']}).then(found =>"
                  + " found.violations.map(v => v.id + ': ' + v.nodes.map(n => n.html)))");
      assertThat((List<?>) faults).as(scheme).isEmpty();
    }
  }

  /** The warnings and errors in the console since the last call. */
  List<String> complaints() {
    return driver.manage().logs().get("browser").getAll().stream()
        .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
        .map(LogEntry::getMessage)
        .toList();
  }

  static void soon(ThrowingRunnable check) {
    await()
        .pollInSameThread()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(30))
        .atMost(Duration.ofSeconds(20))
        .ignoreExceptions()
        .untilAsserted(check);
  }

  @Override
  public void close() {
    driver.quit();
  }
}
