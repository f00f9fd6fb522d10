package nmk.server.net.socket;

import io.netty.channel.Channel;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.channel.socket.DuplexChannel;
import io.netty.util.ReferenceCountUtil;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * Lets a refused client close first. A socket that closes before it has read the request answers it
 * with a reset, which the client takes for an error.
 */
public final class LingeringClose extends ChannelDuplexHandler {
  private static final int MILLIS = 1000;

  /** Each holds one of the process's descriptors, so the rest of a flood is closed at once. */
  private static final Semaphore PLACES = new Semaphore(16);

  private boolean closing;

  private LingeringClose() {}

  /** Whatever the client sends from now on is thrown away. */
  public static void install(Channel channel) {
    if (channel instanceof DuplexChannel && PLACES.tryAcquire()) {
      channel.closeFuture().addListener(closed -> PLACES.release());
      channel.pipeline().addFirst("linger", new LingeringClose());
    }
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object bytes) {
    ReferenceCountUtil.release(bytes);
  }

  @Override
  public void close(ChannelHandlerContext context, ChannelPromise promise) {
    if (closing || !context.channel().isActive()) {
      var _ = context.close(promise);
      return;
    }
    closing = true;
    var _ = ((DuplexChannel) context.channel()).shutdownOutput();
    Runnable giveUp =
        () -> {
          var _ = context.close();
        };
    var deadline = context.executor().schedule(giveUp, MILLIS, TimeUnit.MILLISECONDS);
    context
        .channel()
        .closeFuture()
        .addListener(closed -> {
          deadline.cancel(false);
          promise.trySuccess();
        });
  }
}
