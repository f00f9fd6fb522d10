package nmk.server.net;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOption;
import io.netty.channel.ChannelOutboundInvoker;
import org.jspecify.annotations.Nullable;

/** What one connection has yet to send. All of a turn's events leave in one write. */
final class Outbox {
  /** Beyond this there is no gain in gathering more. */
  private static final int WRITE_BYTES = 64 * 1024;

  private final Channel channel;
  private final Outboxes all;
  private ChannelOutboundInvoker exit;
  private @Nullable ByteBuf gathered;
  private boolean closed;

  Outbox(Channel channel, Outboxes all) {
    this.channel = channel;
    this.exit = channel;
    this.all = all;
  }

  /** Skips the stages from this one on, which only read: each would cost a write a cache miss. */
  void enterBefore(ChannelHandlerContext stage) {
    exit = stage;
  }

  /** Sends now what all outboxes hold, while their sockets are still in the processor's cache. */
  void flushAll() {
    all.flush();
  }

  void add(byte[] bytes) {
    if (gathered != null && gathered.readableBytes() > WRITE_BYTES) {
      flush();
    }
    if (closed) {
      return;
    }
    if (gathered == null) {
      gathered = channel.alloc().ioBuffer();
      all.flushSoon(this);
    }
    gathered.writeBytes(bytes);
  }

  void flush() {
    ByteBuf bytes = gathered;
    if (bytes == null) {
      return;
    }
    gathered = null;
    int size = bytes.readableBytes();
    ChannelFuture written = exit.writeAndFlush(bytes);
    if (!written.isDone()) {
      written.addListener(done -> all.backlogChanged(this, -size));
      all.backlogChanged(this, size);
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
    }
    drop();
  }

  boolean isClosed() {
    return closed;
  }
}
