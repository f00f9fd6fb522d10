package nmk.server.support;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;

/** Stands between a store and its database, and breaks when a test says so. */
public final class Cable implements AutoCloseable {
  public final String url;
  private final InetSocketAddress database;
  private final ServerSocket door = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final List<Socket> sockets = new CopyOnWriteArrayList<>();
  private final AtomicReference<String> fatalText = new AtomicReference<>();
  private volatile boolean plugged = true;

  public Cable(TestDatabase real) throws IOException {
    URI address = URI.create(real.url.substring("jdbc:".length()));
    database = new InetSocketAddress(address.getHost(), address.getPort());
    url = real.url.replace(":" + address.getPort(), ":" + door.getLocalPort()) + "&sslmode=disable";
    var _ = threads.submit(this::accept);
  }

  public void unplug() throws IOException {
    plugged = false;
    for (Socket socket : sockets) {
      socket.close();
    }
  }

  public void plugIn() {
    plugged = true;
  }

  /** The next transaction that sends this text commits, but its sender never hears so. */
  public void loseTheAnswerToTheCommitOf(String text) {
    fatalText.set(text);
  }

  private Void accept() throws IOException {
    while (true) {
      Socket near = door.accept();
      if (!plugged) {
        near.close();
        continue;
      }
      Socket far = new Socket(database.getAddress(), database.getPort());
      sockets.addAll(List.of(near, far));
      AtomicBoolean doomed = new AtomicBoolean();
      var _ =
          threads.submit(() ->
              pass(
                  near,
                  far,
                  sent -> {
                    String fatal = fatalText.get();
                    if (fatal != null
                        && sent.contains(fatal)
                        && fatalText.compareAndSet(fatal, null)) {
                      doomed.set(true);
                    }
                    return true;
                  }));
      var _ =
          threads.submit(
              () -> pass(far, near, answer -> !(doomed.get() && answer.contains("COMMIT"))));
    }
  }

  private static Void pass(Socket from, Socket to, Predicate<String> lets) throws IOException {
    try (from;
        to) {
      to.setTcpNoDelay(true);
      byte[] bytes = new byte[1 << 16];
      for (int count = from.getInputStream().read(bytes);
          count > 0 && lets.test(new String(bytes, 0, count, ISO_8859_1));
          count = from.getInputStream().read(bytes)) {
        to.getOutputStream().write(bytes, 0, count);
      }
    }
    return null;
  }

  @Override
  public void close() throws IOException {
    door.close();
    unplug();
    threads.shutdownNow();
  }
}
