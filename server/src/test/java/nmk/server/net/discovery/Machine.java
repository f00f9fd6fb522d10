package nmk.server.net.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import nmk.server.support.Launched;
import nmk.server.support.Programs;

/** A machine on a test's own LAN: a network namespace, which no packet leaves but by its cables. */
final class Machine implements AutoCloseable {
  private final String name = "nmk-" + UUID.randomUUID();
  private final Path folder;
  private final List<Launched> programs = new ArrayList<>();

  Machine(Path folder) throws IOException {
    this.folder = folder;
    run("ip netns add " + name);
    ip("link set dev lo up");
    // A new IPv6 address is then usable at once.
    run("ip netns exec " + name + " sysctl -w net.ipv6.conf.default.accept_dad=0");
  }

  /** Both ends are interfaces named {@code cable}, with only an IPv6 link-local address. */
  void plugInto(Machine other, String cable) throws IOException {
    ip("link add name %s type veth peer name %s netns %s".formatted(cable, cable, other.name));
    ip("link set dev " + cable + " up");
    other.ip("link set dev " + cable + " up");
    // The kernel may take a second to notice the carrier.
    for (Machine end : List.of(this, other)) {
      await().until(() -> end.ip("address show dev " + cable).contains("fe80::"));
    }
  }

  String ip(String arguments) throws IOException {
    return run("ip -n " + name + " " + arguments);
  }

  Launched nmk(String... arguments) throws IOException {
    Launched program = new Launched(folder, List.of("ip", "netns", "exec", name), arguments);
    programs.add(program);
    return program;
  }

  /** Runs a class of the tests here. It ends with its input. */
  Process java(Class<?> main) throws IOException {
    String classes = System.getProperty("java.class.path");
    return new ProcessBuilder(
            "ip", "netns", "exec", name, Programs.JAVA.toString(), "-cp", classes, main.getName())
        .redirectErrorStream(true)
        .start();
  }

  private static String run(String command) throws IOException {
    Process process = new ProcessBuilder(command.split(" ")).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.onExit().join().exitValue()).as("%s: %s", command, output).isZero();
    return output;
  }

  @Override
  public void close() throws IOException {
    programs.forEach(Launched::close);
    run("ip netns delete " + name);
  }
}
