package nmk.server.net.web;

import io.netty.util.NetUtil;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.slf4j.LoggerFactory;

/**
 * The names under which the web port answers. A web site can point a name of its own at this
 * server's address (DNS rebinding), and a browser then takes the server for a part of that site.
 */
public final class HostNames {
  private static final String NAME = "[A-Za-z0-9_][A-Za-z0-9_.-]{0,253}";
  private static final Pattern LISTED = Pattern.compile("(\\*\\.)?" + NAME);
  private static final Pattern HEADER = Pattern.compile("(" + NAME + "|\\[[^]]*])(:[0-9]*)?");

  /** Callers choose the names, so they must not be able to fill the log with them. */
  private static final int MOST_LOGGED = 10;

  private final Set<String> names = ConcurrentHashMap.newKeySet();
  private final Set<String> logged = new HashSet<>();

  public HostNames() {
    addAll(List.of("localhost", "*.localhost"));
  }

  /** Whether this is a name in ASCII, or {@code *.} and one. */
  public static boolean canList(String name) {
    return LISTED.matcher(name).matches();
  }

  /** Any thread may add names. As in a certificate, {@code *} stands for one label. */
  public void addAll(List<String> more) {
    more.forEach(name -> names.add(canonical(name)));
  }

  /** What to tell a caller who has sent this {@code Host} header, unless it is taken. */
  Optional<String> refusal(String header) {
    Matcher host = HEADER.matcher(header);
    if (!host.matches()) {
      return Optional.of(explain("that name", "NAME"));
    }
    String name = canonical(host.group(1));
    if (name.startsWith("[")) {
      return NetUtil.isValidIpV6Address(name)
          ? Optional.empty()
          : Optional.of(explain("that name", "NAME"));
    }
    if (NetUtil.isValidIpV4Address(name) || names.contains(name) || matchesWildcard(name)) {
      return Optional.empty();
    }
    // Prometheus shows its operator the status alone.
    if (logged.size() < MOST_LOGGED && logged.add(name)) {
      LoggerFactory.getLogger("nmk")
          .warn(
              "The web port refused the name {}. If it is yours, add --allow-host {}", name, name);
    }
    return Optional.of(explain("the name " + name, name));
  }

  private boolean matchesWildcard(String name) {
    int dot = name.indexOf('.');
    return dot > 0 && names.contains("*" + name.substring(dot));
  }

  private static String explain(String refused, String argument) {
    return """
    This nmk server does not answer to %s.
    Use its IP address instead. If you run the server and the name is yours, start it with --allow-host %s
    """
        .formatted(refused, argument);
  }

  private static String canonical(String name) {
    return (name.endsWith(".") ? name.substring(0, name.length() - 1) : name)
        .toLowerCase(Locale.ROOT);
  }
}
