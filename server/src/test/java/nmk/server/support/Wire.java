package nmk.server.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StringWriter;
import java.net.InetSocketAddress;
import java.net.Socket;

/** A client on a real socket. In what it sends, single quotes stand for double ones. */
public final class Wire implements AutoCloseable {
  public final Socket socket;
  private final BufferedReader in;

  public Wire(InetSocketAddress server) throws IOException {
    this(new Socket(server.getAddress(), server.getPort()));
  }

  public Wire(Socket socket) throws IOException {
    this.socket = socket;
    socket.setSoTimeout(20_000);
    socket.setTcpNoDelay(true);
    in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
  }

  public Wire send(String... lines) throws IOException {
    return write((String.join("\n", lines).replace('\'', '"') + "\n").getBytes(UTF_8));
  }

  public Wire write(byte[] bytes) throws IOException {
    socket.getOutputStream().write(bytes);
    return this;
  }

  public Wire move(int row, int col) throws IOException {
    return send("{'type':'move','row':" + row + ",'col':" + col + "}");
  }

  public String line() throws IOException {
    return in.readLine();
  }

  public JsonObject next() throws IOException {
    return JsonParser.parseString(line()).getAsJsonObject();
  }

  /** The next event must have these fields. */
  public JsonObject expect(String fields) throws IOException {
    JsonObject event = next();
    assertThat(event.asMap())
        .containsAllEntriesOf(JsonParser.parseString(fields).getAsJsonObject().asMap());
    return event;
  }

  public void expectError(String code) throws IOException {
    assertThat(expect("{type:error,code:" + code + "}").get("message").getAsString()).endsWith(".");
  }

  public JsonObject skipTo(String type) throws IOException {
    JsonObject event = next();
    while (!event.get("type").getAsString().equals(type)) {
      event = next();
    }
    return event;
  }

  /** Text, up to and including the first line that contains {@code part}. */
  public String readThrough(String part) throws IOException {
    StringBuilder text = new StringBuilder();
    while (text.indexOf(part) < 0) {
      text.append(requireNonNull(line(), text::toString)).append('\n');
    }
    return text.toString();
  }

  /** Half-closes, and reads until the server closes. */
  public String rest() throws IOException {
    socket.shutdownOutput();
    StringWriter text = new StringWriter();
    in.transferTo(text);
    return text.toString();
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
