package nmk.server.net.web.browser;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import nmk.server.support.Ports;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.bidi.browsingcontext.BrowsingContext;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.remote.RemoteWebDriver;

/** The browsers, from the PATH, and what each does in its own way. */
enum Engine {
  CHROMIUM {
    @Override
    RemoteWebDriver start() {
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
      return new ChromeDriver(
          new ChromeDriverService.Builder().usingDriverExecutable(program("chromedriver")).build(),
          options);
    }

    @Override
    void resize(RemoteWebDriver driver, int width, int height) {
      ((ChromeDriver) driver)
          .executeCdpCommand(
              "Emulation.setDeviceMetricsOverride",
              Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }
  },

  FIREFOX {
    @Override
    RemoteWebDriver start() {
      FirefoxOptions options = new FirefoxOptions().addArguments("-headless").enableBiDi();
      return new FirefoxDriver(
          new GeckoDriverService.Builder().usingDriverExecutable(program("geckodriver")).build(),
          options.setBinary(program("firefox-esr", "firefox").toPath()));
    }

    @Override
    void resize(RemoteWebDriver driver, int width, int height) {
      new BrowsingContext(driver, driver.getWindowHandle()).setViewport(width, height);
    }
  },

  /** WebKitGTK, which cannot run without a display, and so gets a virtual one. */
  WEBKIT {
    @Override
    RemoteWebDriver start() throws IOException {
      int port = Ports.free().getPort();
      ProcessBuilder builder =
          new ProcessBuilder(
                  program("xvfb-run").getPath(),
                  "--auto-servernum",
                  "--server-args=-screen 0 2000x1300x24",
                  program("WebKitWebDriver").getPath(),
                  "--port=" + port)
              .redirectErrorStream(true)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD);
      builder.environment().put("WEBKIT_DISABLE_COMPOSITING_MODE", "1");
      Process service = builder.start();
      Browser.soon(() -> new Socket(InetAddress.getLoopbackAddress(), port).close());
      return new RemoteWebDriver(
          URI.create("http://127.0.0.1:" + port).toURL(),
          new ImmutableCapabilities("browserName", "MiniBrowser"),
          /* enableTracing= */ false) {
        @Override
        public void quit() {
          try {
            super.quit();
          } finally {
            service.descendants().forEach(ProcessHandle::destroy);
          }
        }
      };
    }

    @Override
    void resize(RemoteWebDriver driver, int width, int height) {
      List<?> frame =
          (List<?>)
              driver.executeScript("return [outerWidth - innerWidth, outerHeight - innerHeight]");
      driver
          .manage()
          .window()
          .setSize(
              new Dimension(
                  width + ((Long) frame.get(0)).intValue(),
                  height + ((Long) frame.get(1)).intValue()));
    }
  };

  abstract RemoteWebDriver start() throws IOException;

  /** Gives the page so many pixels. */
  abstract void resize(RemoteWebDriver driver, int width, int height);

  private static File program(String... names) {
    return Stream.of(names)
        .flatMap(name ->
            Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(directory -> new File(directory, name)))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(() -> new IllegalStateException("Put " + names[0] + " on the PATH."));
  }
}
