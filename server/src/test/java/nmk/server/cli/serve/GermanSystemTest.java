package nmk.server.cli.serve;

import static nmk.server.support.Programs.run;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import nmk.server.support.Launched;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where the system's errors are not in English. Needs Debian's package {@code locales}. */
@Tag("system")
class GermanSystemTest {
  @TempDir static Path folder;

  @BeforeAll
  static void compileTheLocale() throws Exception {
    run(folder, "localedef", "-i", "de_DE", "-f", "UTF-8", folder.resolve("de_DE.UTF-8"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aHostTakesTheNextPort(boolean portableSockets) throws Exception {
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      int port = taken.getLocalPort();
      try (Launched server = nmk(portableSockets, "serve --port 0 --web-port " + port)) {
        server.expect("Die Adresse wird bereits verwendet");
      }
      try (Launched host = nmk(portableSockets, "host --web-port 0 --port " + port)) {
        assertThat(Integer.parseInt(host.expect("join 127.0.0.1:(\\d+) ").group(1)))
            .isGreaterThan(port);
      }
    }
  }

  @Test
  void anAddressThatTheMachineLacksIsNotTakenForAPortInUse() throws Exception {
    List<String> alone = new ArrayList<>(List.of("unshare", "--net"));
    alone.addAll(List.of("sh", "-c", "ip link set lo up && exec \"$@\"", "sh"));
    alone.addAll(german(false));
    try (Launched host = new Launched(folder, alone, "host", "--bind", "192.0.2.1")) {
      assertThat(host.exitStatus()).isOne();
      assertThat(host.output()).contains("nicht zugewiesen werden", "check --bind");
    }
  }

  private static Launched nmk(boolean portableSockets, String arguments) throws IOException {
    String all = arguments + " --bind 127.0.0.1 --store memory";
    return new Launched(folder, german(portableSockets), all.split(" "));
  }

  private static List<String> german(boolean portableSockets) {
    return List.of(
        "env",
        "LOCPATH=" + folder,
        "LC_ALL=de_DE.UTF-8",
        "LANGUAGE=",
        "NMK_JAVA_OPTS=-Dio.netty.transport.noNative=" + portableSockets);
  }
}
