package nmk.server.net;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;

/** Counts what a connection has sent and the server still holds as part of its backlog. */
final class InputGauge extends ChannelInboundHandlerAdapter {
  private final IntSupplier held;
  private final IntConsumer changed;
  private int counted;

  InputGauge(IntSupplier held, IntConsumer changed) {
    this.held = held;
    this.changed = changed;
  }

  @Override
  public void channelReadComplete(ChannelHandlerContext context) {
    count(context.channel().isActive() ? held.getAsInt() : 0);
  }

  @Override
  public void handlerRemoved(ChannelHandlerContext context) {
    count(0);
  }

  private void count(int bytes) {
    int change = bytes - counted;
    counted = bytes;
    if (change != 0) {
      changed.accept(change);
    }
  }
}
