package nmk.server.net.web;

import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** What this machine is called: in full, by its first label, and by that with {@code .local}. */
public final class MachineNames {
  private MachineNames() {}

  /** Those that Linux and Windows tell without a lookup. */
  public static List<String> known() {
    try {
      return formsOf(Files.readString(Path.of("/proc/sys/kernel/hostname")).strip());
    } catch (IOException notLinux) {
      return formsOf(System.getenv().getOrDefault("COMPUTERNAME", ""));
    }
  }

  /** Asks the resolver, which may take many seconds, on a thread of its own. */
  public static void lookUp(Consumer<List<String>> found) {
    Thread thread = new Thread(() -> askResolver(found), "machine-names");
    thread.setDaemon(true);
    thread.start();
  }

  private static void askResolver(Consumer<List<String>> found) {
    try {
      InetAddress self = InetAddress.getLocalHost();
      found.accept(formsOf(self.getHostName()));
      found.accept(List.of(self.getCanonicalHostName()));
    } catch (UnknownHostException unresolved) {
      // Whoever comes by a name that is missed here is told how to list it.
    }
  }

  private static List<String> formsOf(String name) {
    String label = name.split("\\.", 2)[0];
    return label.isEmpty() ? List.of() : List.of(name, label, label + ".local");
  }
}
