package nmk.server.net.relay;

import static java.util.Objects.requireNonNull;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.EventLoop;
import io.netty.channel.SimpleChannelInboundHandler;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import nmk.protocol.json.BadMessageException;
import nmk.protocol.json.Codec;
import nmk.protocol.json.Lines;
import nmk.protocol.json.Notice;
import nmk.protocol.message.Request;
import nmk.server.cluster.Links;
import org.jspecify.annotations.Nullable;

/** One connection to another server, as messages. */
final class Uplink extends SimpleChannelInboundHandler<String> implements Links.Link {
  private static final int SECONDS_FOR_A_WELCOME = 3;

  private final Links.Listener listener;
  private final Consumer<Boolean> answered;
  private final Future<?> deadline;
  private @Nullable Channel channel;
  private boolean welcomed;
  private boolean closed;
  private boolean flushDue;

  /** {@code answered} is told whether the server has said anything at all. */
  Uplink(EventLoop loop, Links.Listener listener, Consumer<Boolean> answered) {
    this.listener = listener;
    this.answered = answered;
    this.deadline = loop.schedule(this::broke, SECONDS_FOR_A_WELCOME, TimeUnit.SECONDS);
  }

  void use(Channel connecting) {
    channel = connecting;
    connecting.closeFuture().addListener(done -> broke());
    if (closed) {
      close();
    }
  }

  /** What is sent in one turn leaves in one write. */
  @Override
  public void send(Request request, @Nullable String id) {
    Channel open = requireNonNull(channel);

    var _ = open.write(Lines.framed(Codec.encode(request, id)), open.voidPromise());
    if (!flushDue) {
      flushDue = true;
      open.eventLoop()
          .execute(() -> {
            flushDue = false;
            open.flush();
          });
    }
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, String line)
      throws BadMessageException {
    if (!welcomed) {
      welcomed = true;
      deadline.cancel(false);
      answered.accept(true);
    }
    if (!closed) {
      Codec.decodeEvent(line).ifPresent(event -> listener.received(new Notice(event, line)));
    }
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    var _ = context.close();
  }

  private void broke() {
    if (!closed) {
      close();
      if (!welcomed) {
        answered.accept(false);
      }
      listener.broke();
    }
  }

  @Override
  public void close() {
    closed = true;
    deadline.cancel(false);
    if (channel != null) {
      var _ = channel.close();
    }
  }
}
