package nmk.server.net.connection;

import static java.util.Objects.requireNonNull;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Stands before the decoders, and holds what a connection has sent until its turn. Cutting a full
 * buffer into lines or frames is work too, and a thousand of them would hold up every move.
 */
final class Intake extends ChannelInboundHandlerAdapter {
  /** So much may go straight through: any move fits. */
  private static final int SMALL_BYTES = 256;

  private static final int BYTES_A_STEP = 2048;

  /** Whoever takes the decoders' lines. */
  interface Receiver {
    boolean wantsMore();

    /** There is something for {@link #step} to do. */
    void inputHeld();
  }

  private final Receiver receiver;
  private final Queue<ByteBuf> held = new ArrayDeque<>(1);
  private @Nullable ChannelHandlerContext context;
  private int heldBytes;
  private boolean passed;
  private boolean endHeld;

  Intake(Receiver receiver) {
    this.receiver = receiver;
  }

  int heldBytes() {
    return heldBytes;
  }

  @Override
  public void handlerAdded(ChannelHandlerContext added) {
    context = added;
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) {
    ByteBuf bytes = (ByteBuf) message;
    if (heldBytes == 0 && bytes.readableBytes() <= SMALL_BYTES && receiver.wantsMore()) {
      passed = true;
      context.fireChannelRead(bytes);
    } else if (!bytes.isReadable()) {
      bytes.release();
    } else {
      held.add(bytes);
      heldBytes += bytes.capacity();
      context.channel().config().setAutoRead(false);
      receiver.inputHeld();
    }
  }

  /** Only if they were given something: a decoder that has not would ask the socket for more. */
  @Override
  public void channelReadComplete(ChannelHandlerContext context) {
    if (passed) {
      passed = false;
      context.fireChannelReadComplete();
    }
  }

  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) {
    if (event instanceof ChannelInputShutdownEvent && heldBytes > 0) {
      endHeld = true;
    } else {
      context.fireUserEventTriggered(event);
    }
  }

  /** Whether the peer has sent its last byte, though the decoders have not had it. */
  boolean holdsTheEnd() {
    return endHeld;
  }

  /** Hands a little on to the decoders. False if nothing is held. */
  boolean step() {
    ByteBuf bytes = held.peek();
    if (bytes == null) {
      return false;
    }
    ChannelHandlerContext context = requireNonNull(this.context);
    ByteBuf part = bytes.readBytes(Math.min(bytes.readableBytes(), BYTES_A_STEP));
    if (!bytes.isReadable()) {
      heldBytes -= bytes.capacity();
      held.remove().release();
    }
    context.fireChannelRead(part);
    if (heldBytes == 0 && endHeld) {
      endHeld = false;
      context.fireUserEventTriggered(ChannelInputShutdownEvent.INSTANCE);
    } else if (heldBytes == 0) {
      context.channel().config().setAutoRead(true);
    }
    return true;
  }

  @Override
  public void handlerRemoved(ChannelHandlerContext context) {
    held.forEach(ByteBuf::release);
    held.clear();
    heldBytes = 0;
  }
}
