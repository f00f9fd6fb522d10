package nmk.server.store.postgres;

import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Properties;
import org.postgresql.PGProperty;
import org.postgresql.ssl.DefaultJavaSSLFactory;

/** The driver's own default checks no certificate, and falls back to clear text. */
final class PostgresTls {
  private static final String VERIFY = "verify-full";

  private PostgresTls() {}

  /** Where the driver looks for root.crt and the client's certificate. */
  static Path usualFolder() {
    String appData = System.getenv("APPDATA");
    return System.getProperty("os.name").startsWith("Windows") && appData != null
        ? Path.of(appData, "postgresql")
        : Path.of(System.getProperty("user.home"), ".postgresql");
  }

  /** The options to add to those that the address gives. */
  static Properties defaults(Properties given, Path folder) {
    Properties added = new Properties();
    String mode = given.getProperty(PGProperty.SSL_MODE.getName());
    String ssl = given.getProperty(PGProperty.SSL.getName());
    String[] hosts = given.getProperty(PGProperty.PG_HOST.getName(), "").split(",", -1);
    if (mode == null && ssl == null && !Arrays.stream(hosts).allMatch(PostgresTls::isHere)) {
      mode = VERIFY;
      PGProperty.SSL_MODE.set(added, VERIFY);
    }
    boolean verifies =
        mode != null
            ? mode.equalsIgnoreCase(VERIFY)
            : ssl != null && !ssl.equalsIgnoreCase("false");
    if (verifies && !usesOwnFiles(given, folder)) {
      PGProperty.SSL_FACTORY.set(added, DefaultJavaSSLFactory.class.getName());
    }
    return added;
  }

  /** Java's factory would pass over these in silence. */
  private static boolean usesOwnFiles(Properties given, Path folder) {
    return PGProperty.SSL_ROOT_CERT.isPresent(given)
        || PGProperty.SSL_CERT.isPresent(given)
        || PGProperty.SSL_KEY.isPresent(given)
        || PGProperty.SSL_FACTORY.isPresent(given)
        || Files.exists(folder.resolve("root.crt"))
        || Files.exists(folder.resolve("postgresql.crt"));
  }

  /** No name is looked up: whoever can forge the answer could turn the check off. */
  private static boolean isHere(String host) {
    InetAddress address = NetUtil.createInetAddressFromIpAddressString(host);
    if (address == null) {
      return host.isEmpty() || host.equalsIgnoreCase("localhost");
    }
    try {
      return address.isLoopbackAddress() || NetworkInterface.getByInetAddress(address) != null;
    } catch (SocketException _) {
      return false;
    }
  }
}
