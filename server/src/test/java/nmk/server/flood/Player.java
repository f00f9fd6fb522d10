package nmk.server.flood;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetSocketAddress;
import java.net.Socket;

/** An ordinary client on a blocking socket, for whom any refusal is a failure. */
final class Player implements AutoCloseable {
  private final Socket socket = new Socket();
  private final BufferedReader in;

  Player(InetSocketAddress server, int patienceMillis) throws IOException {
    socket.setTcpNoDelay(true);
    socket.setSoTimeout(patienceMillis);
    socket.connect(server, patienceMillis);
    in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
  }

  Player send(String line) throws IOException {
    socket.getOutputStream().write((line.replace('\'', '"') + "\n").getBytes(UTF_8));
    return this;
  }

  String skipTo(String type) throws IOException {
    for (String event = in.readLine(); event != null; event = in.readLine()) {
      String found = Fields.text(event, "type");
      if (found.equals(type)) {
        return event;
      } else if (found.equals("error")) {
        throw new IOException(Fields.text(event, "code"));
      }
    }
    throw new IOException("dropped");
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
