package nmk.server.cli.serve;

import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.UUID;
import java.util.concurrent.Executor;
import java.util.function.Function;
import nmk.client.Address;
import nmk.client.DataDirectory;
import nmk.client.Failure;
import nmk.server.journal.Cluster;
import nmk.server.journal.Store;
import nmk.server.net.tls.Handshakes;
import nmk.server.store.MemoryStore;
import nmk.server.store.Stores;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a server keeps its games, and how others that keep theirs there reach it. */
final class StoreOptions {
  @Option(
      names = "--store",
      paramLabel = "DIR|memory|jdbc:postgresql:...",
      description =
          "Where games are kept (default: a folder for this port in your data directory).")
  private @Nullable String store;

  @Option(
      names = "--advertise",
      paramLabel = "HOST[:PORT]",
      description =
          "Where the other servers on the database reach this one (default: where it listens).")
  private @Nullable String advertise;

  @Option(
      names = "--trust-date",
      description =
          "Let --keep go by this machine's date, though it has jumped since the last run.")
  private boolean trustDate;

  boolean isDurable() {
    return !"memory".equals(store);
  }

  /** Returns what opens the store, given the way to the rooms' thread. */
  Function<Executor, Store> opener(
      InetSocketAddress listening, Stores.Retention limits, Handshakes handshakes) throws Failure {
    Stores.Retention retention = trustDate ? limits.trustingDate() : limits;
    String name =
        store != null
            ? store
            : DataDirectory.path().resolve("server-" + listening.getPort()).toString();
    if (Stores.isPostgres(name)) {
      Address own = advertised(listening);
      Cluster.Contact self =
          new Cluster.Contact(
              own.host(),
              own.port(),
              UUID.randomUUID().toString(),
              handshakes.certificatePem(),
              handshakes.proxied());
      return thread -> Stores.openPostgres(name, self, retention, thread);
    }
    if (advertise != null) {
      throw new Failure(
          Failure.WRONG_CALL, "--advertise is for servers that share --store jdbc:postgresql:...");
    }
    return thread ->
        isDurable() ? Stores.openSqlite(Path.of(name), retention, thread) : new MemoryStore();
  }

  private Address advertised(InetSocketAddress listening) throws Failure {
    try {
      if (advertise == null) {
        return PublicAddresses.of(listening).getFirst();
      }
      Address given = Address.parse(advertise);
      if (given.tls() != null) {
        throw new IllegalArgumentException("leave out tls://, which follows from --tls-cert");
      }
      return advertise.endsWith(":" + given.port())
          ? given
          : new Address(given.host(), listening.getPort());
    } catch (IllegalArgumentException e) {
      throw new Failure(
          Failure.WRONG_CALL, "--advertise needs this server's address: " + e.getMessage() + ".");
    }
  }
}
