package nmk.server.net.connection;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelOption;
import io.netty.channel.unix.Socket;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** What one connection has yet to send. The events that one request causes leave in one write. */
public final class Outbox {
  /** Beyond this there is no gain in gathering more. */
  private static final int WRITE_BYTES = 64 * 1024;

  private final Channel channel;
  private final Outboxes all;
  private final @Nullable Socket socket;
  private @Nullable ByteBuf gathered;
  private int writesUnderWay;
  private int inputBytes;
  private boolean closed;

  /** {@code socket} is the channel's, if nothing in its pipeline changes what is written. */
  Outbox(Channel channel, Outboxes all, @Nullable Socket socket) {
    this.channel = channel;
    this.all = all;
    this.socket = socket;
  }

  /** Sends now what all outboxes hold, while their sockets are still in the processor's cache. */
  void flushAll() {
    all.flush();
  }

  /** The two parts stay in one write, since a WebSocket makes a message of each whole line. */
  void add(byte[] line, byte[] end) {
    add(line);
    if (gathered != null) {
      gathered.writeBytes(end);
    }
  }

  public void add(byte[] bytes) {
    if (gathered != null && gathered.readableBytes() > WRITE_BYTES) {
      flush();
    }
    if (closed) {
      return;
    }
    if (gathered == null) {
      gathered = all.lendBuffer(this);
    }
    gathered.writeBytes(bytes);
  }

  void flush() {
    ByteBuf bytes = gathered;
    if (bytes == null) {
      return;
    }
    gathered = null;
    sendAtOnce(bytes);
    if (bytes.isReadable()) {
      // A copy of just that size, so that a backlog holds no more memory than is counted.
      queue(bytes.copy());
    }
    all.takeBack(bytes);
  }

  /** Past the pipeline and its queue, a dozen objects that are seldom in the processor's cache. */
  private void sendAtOnce(ByteBuf bytes) {
    if (socket != null && writesUnderWay == 0 && socket.isOpen()) {
      try {
        bytes.skipBytes(
            socket.send(bytes.internalNioBuffer(0, bytes.writerIndex()), 0, bytes.writerIndex()));
      } catch (IOException e) {
        // The bytes are left for the channel. Its own write fails on a dead socket, and closes it.
      }
    }
  }

  private void queue(ByteBuf bytes) {
    int size = bytes.readableBytes();
    ChannelFuture written = channel.writeAndFlush(bytes);
    if (!written.isDone()) {
      writesUnderWay++;
      written.addListener(
          done -> {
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
    var unused = channel.close();
  }

  /** Drops a peer that does not read, along with what the kernel still holds for it. */
  void reset() {
    if (channel.isOpen()) {
      channel.config().setOption(ChannelOption.SO_LINGER, 0);
      // From the head of the pipeline, since TLS would wait for its farewell to be read.
      var unused = channel.pipeline().firstContext().close();
    }
    drop();
  }

  boolean isClosed() {
    return closed;
  }
}
