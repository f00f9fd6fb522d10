package nmk.server.net.web.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.awaitility.core.ThrowingRunnable;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A real browser. What looks at the page waits until it is as expected. */
final class Browser implements AutoCloseable {
  final RemoteWebDriver driver;
  private final Engine engine;
  private final String blankTab;

  Browser(Engine engine) throws IOException {
    this.engine = engine;
    driver = engine.start();
    blankTab = driver.getWindowHandle();
  }

  /** Opens the address in a new tab, and returns the tab. WebKitGTK draws only its first. */
  String open(String address) {
    (engine == Engine.WEBKIT ? driver : driver.switchTo().newWindow(WindowType.TAB)).get(address);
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
    driver.get("about:blank");
  }

  /** WebKitGTK's window is never narrower than 447 pixels. */
  void resize(int width, int height) {
    engine.resize(driver, width, height);
    soon(() -> assertThat(driver.executeScript("return innerHeight")).isEqualTo((long) height));
  }

  WebElement find(String css) {
    return driver.findElement(By.cssSelector(css));
  }

  /** As a person does, it waits until a control has come to rest and applies. */
  private WebElement ready(String css) {
    soon(() ->
        assertThat(
                driver.executeScript(
                    "return arguments[0].closest('[data-settling], [aria-disabled=true]')?.id",
                    find(css)))
            .as(css)
            .isNull());
    return find(css);
  }

  void click(String... selectors) {
    for (String css : selectors) {
      soon(() -> ready(css).click());
    }
  }

  void type(String css, CharSequence... keys) {
    soon(() -> driver.executeScript("arguments[0].focus(); arguments[0].select()", find(css)));
    driver.switchTo().activeElement().sendKeys(keys);
  }

  /** Presses so many times, quickly, on the spot where the middle of the element is at first. */
  void press(PointerInput.Kind kind, String css, int times) {
    List<?> spot =
        (List<?>)
            driver.executeScript(
                "const r = arguments[0].getBoundingClientRect();"
                    + "return [r.x + r.width / 2, r.y + r.height / 2].map(Math.round)",
                ready(css));
    PointerInput pointer = new PointerInput(kind, kind.name());
    Sequence presses = new Sequence(pointer, 0);
    for (int press = 0; press < times; press++) {
      presses
          .addAction(
              pointer.createPointerMove(
                  Duration.ofMillis(press == 0 ? 0 : 120),
                  PointerInput.Origin.viewport(),
                  ((Number) spot.get(0)).intValue(),
                  ((Number) spot.get(1)).intValue()))
          .addAction(pointer.createPointerDown(0))
          .addAction(pointer.createPointerUp(0));
    }
    driver.perform(List.of(presses));
  }

  void sees(String css, String text) {
    soon(() -> assertThat(find(css).getDomProperty("textContent")).contains(text));
  }

  void counts(String css, int count) {
    soon(() -> assertThat(driver.findElements(By.cssSelector(css))).as(css).hasSize(count));
  }

  void hasFocusOn(String css) {
    soon(() -> assertThat(driver.switchTo().activeElement()).isEqualTo(find(css)));
  }

  /** Something matches each selector, and all that does is inside the window and on top. */
  void hasInSight(String... selectors) {
    String outOfSight =
        """
        const all = [...document.querySelectorAll(arguments[0])];
        return all.length === 0 ? ["nothing matches"] : all.filter(element => {
          const {left, right, top, bottom} = element.getBoundingClientRect();
          const [x, y] = [(left + right) / 2, (top + bottom) / 2];
          return [[x, top + 2], [x, bottom - 2], [left + 2, y], [right - 2, y]]
            .some(point => !element.contains(document.elementFromPoint(...point)));
        }).map(element => element.outerHTML.slice(0, 120) + JSON.stringify(element.getBoundingClientRect())
          + ` in ${innerWidth}x${innerHeight}, scrolled by ${scrollY}`);
        """;
    for (String css : selectors) {
      soon(() ->
          assertThat((List<?>) driver.executeScript(outOfSight, css))
              .as(engine + " " + css)
              .isEmpty());
    }
  }

  /** Where each element that matches lies. */
  Object places(String css) {
    return driver.executeScript(
        "return [...document.querySelectorAll(arguments[0])]"
            + ".map(element => JSON.stringify(element.getBoundingClientRect()))",
        css);
  }

  static void soon(ThrowingRunnable check) {
    await()
        .pollInSameThread()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(30))
        .atMost(Duration.ofSeconds(15))
        .ignoreExceptions()
        .untilAsserted(check);
  }

  @Override
  public void close() {
    driver.quit();
  }
}
