package nmk.server.net.web.browser;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Stands between a browser and the web port, and takes 200 ms for a round trip. */
final class SlowLink implements AutoCloseable {
  private static final Duration ONE_WAY = Duration.ofMillis(100);

  private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
  private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
  private final List<Socket> sockets = new CopyOnWriteArrayList<>();
  private volatile boolean losing;

  SlowLink(int port) throws IOException {
    var _ =
        threads.submit(() -> {
          while (true) {
            Socket near = listener.accept();
            Socket far = new Socket(InetAddress.getLoopbackAddress(), port);
            sockets.addAll(List.of(near, far));
            var _ = threads.submit(() -> pass(near, far));
            var _ = threads.submit(() -> pass(far, near));
          }
        });
  }

  String address() {
    return "http://127.0.0.1:" + listener.getLocalPort() + "/";
  }

  /** From now on nothing arrives, and neither end is told. */
  void loseEverything() {
    losing = true;
  }

  /** Breaks the connections that there are, and lets new ones through. */
  void mend() throws IOException {
    for (Socket socket : sockets) {
      socket.close();
    }
    losing = false;
  }

  private Void pass(Socket from, Socket to) throws IOException, InterruptedException {
    try (from;
        to) {
      byte[] bytes = new byte[1 << 16];
      for (int count; (count = from.getInputStream().read(bytes)) > 0; ) {
        Thread.sleep(ONE_WAY);
        if (!losing) {
          to.getOutputStream().write(bytes, 0, count);
        }
      }
    }
    return null;
  }

  @Override
  public void close() throws IOException {
    listener.close();
    mend();
    threads.shutdownNow();
  }
}
