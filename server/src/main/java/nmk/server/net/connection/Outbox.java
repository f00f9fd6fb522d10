package nmk.server.net.connection;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelOption;
import io.netty.channel.unix.Socket;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** One connection's way out. What is added in one go leaves in one write. */
public final class Outbox {
  private static final byte[] NOTHING = {};

  private final Channel channel;
  private final Outboxes all;
  private final @Nullable Socket socket;
  private int writesUnderWay;
  private int inputBytes;
  private boolean closed;

  /** {@code socket} is the channel's, if nothing in its pipeline changes what is written. */
  Outbox(Channel channel, Outboxes all, @Nullable Socket socket) {
    this.channel = channel;
    this.all = all;
    this.socket = socket;
  }

  public void add(byte[] bytes) {
    add(bytes, NOTHING);
  }

  /** The two parts stay in one write, since a WebSocket makes a message of each whole line. */
  void add(byte[] line, byte[] end) {
    if (closed) {
      return;
    }
    ByteBuffer gathered = all.gatherFor(this, line.length + end.length);
    if (gathered != null) {
      gathered.put(line).put(end);
    } else {
      queue(Unpooled.wrappedBuffer(line, end));
    }
  }

  /** Sends what has been gathered, for this outbox or for another. */
  void flush() {
    all.flush();
  }

  /** The buffer is only lent. */
  void send(ByteBuffer bytes) {
    sendAtOnce(bytes);
    if (bytes.hasRemaining()) {
      // A copy of just that size, so that a backlog holds no more memory than is counted.
      queue(channel.alloc().directBuffer(bytes.remaining()).writeBytes(bytes));
    }
  }

  /**
   * Past the pipeline and its queue, whose objects are seldom in the processor's cache. Gains 6%.
   */
  private void sendAtOnce(ByteBuffer bytes) {
    if (socket != null && writesUnderWay == 0 && socket.isOpen()) {
      try {
        bytes.position(socket.send(bytes, 0, bytes.limit()));
      } catch (IOException _) {
        // The bytes are left for the channel. Its own write fails on a dead socket, and closes it.
      }
    }
  }

  private void queue(ByteBuf bytes) {
    int size = bytes.readableBytes();
    ChannelFuture written = channel.writeAndFlush(bytes);
    if (!written.isDone()) {
      writesUnderWay++;
      written.addListener(done -> {
        writesUnderWay--;
        all.backlogChanged(this, -size);
      });
      all.backlogChanged(this, size);
    }
  }

  /** What the peer has sent and the server still holds counts as part of its backlog. */
  void countInput(int bytes) {
    int change = (closed ? 0 : bytes) - inputBytes;
    if (change != 0) {
      inputBytes += change;
      all.backlogChanged(this, change);
    }
  }

  /** Closes the connection once all that was added has been sent. */
  void finish() {
    flush();
    closed = true;
    channel.writeAndFlush(Unpooled.EMPTY_BUFFER).addListener(ChannelFutureListener.CLOSE);
  }

  void drop() {
    closed = true;
    var _ = channel.close();
  }

  /** Drops a peer that does not read, along with what the kernel still holds for it. */
  void reset() {
    if (channel.isOpen()) {
      channel.config().setOption(ChannelOption.SO_LINGER, 0);
      // From the head of the pipeline, since TLS would wait for its farewell to be read.
      var _ = channel.pipeline().firstContext().close();
    }
    drop();
  }

  boolean isClosed() {
    return closed;
  }
}
