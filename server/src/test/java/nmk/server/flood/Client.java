package nmk.server.flood;

import static java.nio.channels.SelectionKey.OP_CONNECT;
import static java.nio.channels.SelectionKey.OP_READ;
import static java.nio.channels.SelectionKey.OP_WRITE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.List;

/** One connection of a flood. It writes what was queued and reads the answers, never blocking. */
final class Client {
  /** Requests are answered in order, so the answer to this one says that all are. */
  static final String LAST_REQUEST = "{'type':'ping','id':'last'}";

  private static final byte[] LAST_ANSWER = "{\"type\":\"pong\",\"id\":\"last\"".getBytes(UTF_8);
  private static final byte[] WELCOME = "{\"type\":\"welcome\"".getBytes(UTF_8);
  private static final byte[] JOINED = "{\"type\":\"joined\"".getBytes(UTF_8);

  /** How a client's part ends, once all is written. */
  enum Ending {
    READING_THE_ANSWERS,
    WRITING,
    CLOSING,
    NEVER_READING
  }

  /** From where to where a client connects, and in what form it speaks. */
  record Route(InetSocketAddress from, InetSocketAddress to, Framing framing) {}

  private final Selector selector;
  private final Route route;
  private final ByteBuffer lastRequest;
  private final Head head = new Head();
  private final List<ByteBuffer> queued = new ArrayList<>();
  private Ending ending = Ending.READING_THE_ANSWERS;
  private int reconnections;

  private SocketChannel channel;
  private SelectionKey key;
  private Splitter splitter;
  private boolean welcomed;
  private int written;

  /** The round in which it last had something to say. */
  private Round round;

  private boolean busy;
  private String joined;

  Client(Selector selector, Route route, ByteBuffer lastRequest) throws IOException {
    this.selector = selector;
    this.route = route;
    this.lastRequest = lastRequest;
    connect();
  }

  void queue(ByteBuffer bytes) {
    queued.add(bytes.duplicate());
  }

  void endBy(Ending ending) {
    this.ending = ending;
  }

  void reconnect(int times) {
    reconnections = times;
  }

  /** The first bytes of the first {@code joined}. */
  String joined() throws IOException {
    if (joined == null) {
      throw new IOException("the room was refused");
    }
    return joined;
  }

  /** Starts to write, if anything is queued. */
  void begin(Round next) {
    if (queued.isEmpty()) {
      return;
    }
    if (ending == Ending.READING_THE_ANSWERS) {
      queue(lastRequest);
    }
    round = next;
    round.began();
    busy = true;
    if (!channel.isOpen()) {
      dropped(round);
    } else if (welcomed) {
      watchSocket();
    }
  }

  void onReady(ByteBuffer input, Round current) {
    try {
      if (key.isConnectable()) {
        finishConnecting();
      } else if (key.isWritable()) {
        write();
      }
      if (key.isValid() && key.isReadable()) {
        read(input, current);
      }
    } catch (IOException reset) {
      dropped(current);
    }
  }

  void close() {
    try {
      channel.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void connect() throws IOException {
    splitter = route.framing().splitter();
    head.clear();
    welcomed = false;
    channel = SocketChannel.open().setOption(StandardSocketOptions.TCP_NODELAY, true);
    key = channel.bind(route.from()).configureBlocking(false).register(selector, OP_CONNECT, this);
    if (channel.connect(route.to())) {
      finishConnecting();
    }
  }

  private void finishConnecting() throws IOException {
    if (channel.finishConnect()) {
      channel.write(route.framing().handshake());
      key.interestOps(OP_READ);
    }
  }

  private void watchSocket() {
    boolean writes = busy && written < queued.size();
    key.interestOps((writes ? OP_WRITE : 0) | (ending == Ending.NEVER_READING ? 0 : OP_READ));
  }

  private void write() throws IOException {
    for (; written < queued.size(); written++) {
      channel.write(queued.get(written));
      if (queued.get(written).hasRemaining()) {
        return;
      }
    }
    watchSocket();
    if (ending == Ending.CLOSING) {
      close();
    }
    if (ending == Ending.CLOSING || ending == Ending.WRITING) {
      finish();
    }
  }

  private void read(ByteBuffer input, Round current) throws IOException {
    if (channel.read(input.clear()) < 0) {
      dropped(current);
      return;
    }
    // What mere spectators are sent answers no request, so it is not even split.
    if (current.isFlood() && round != current) {
      return;
    }
    input.flip();
    while (splitter.next(input, head)) {
      if (!head.startsWith(LAST_ANSWER)) {
        received(current);
      } else if (reconnections > 0) {
        startOver();
        return;
      } else {
        finish();
      }
      head.clear();
    }
  }

  private void received(Round current) {
    if (!welcomed && head.startsWith(WELCOME)) {
      welcomed = true;
      watchSocket();
    } else if (current.isFlood()) {
      current.answers().count(head);
    } else if (joined == null && head.startsWith(JOINED)) {
      joined = head.text();
    }
  }

  private void startOver() throws IOException {
    reconnections--;
    written = 0;
    queued.forEach(ByteBuffer::rewind);
    close();
    connect();
  }

  private void dropped(Round current) {
    close();
    current.answers().count("(dropped)");
    finish();
  }

  private void finish() {
    if (busy) {
      busy = false;
      written = 0;
      queued.clear();
      round.finished();
    }
  }
}
