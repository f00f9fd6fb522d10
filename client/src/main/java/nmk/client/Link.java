package nmk.client;

import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import java.time.Duration;
import java.util.regex.Pattern;
import nmk.protocol.json.BadMessageException;
import nmk.protocol.json.Codec;
import nmk.protocol.json.Envelope;
import nmk.protocol.json.Lines;
import nmk.protocol.message.Event;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Request;
import org.jspecify.annotations.Nullable;

/** One connection to a server, as messages. Once it is closed, its listener hears no more. */
final class Link implements AutoCloseable {
  static final Duration FIRST_ANSWER = Duration.ofSeconds(10);

  /** An error's code is in lower case, and is no secret. */
  private static final Pattern SECRET =
      Pattern.compile("(\"(?:token|key|code(?!\":\"[a-z_]++\"))\":\")[^\"]*");

  /** Called on the console's thread. */
  interface Listener {
    void received(Envelope<Event> event);

    /** The connection has ended, or was never made. */
    void broke(Failure why);
  }

  private final Console console;
  private final Address server;
  private final Listener listener;
  private final Channel channel;
  private boolean closed;

  Link(Console console, Address server, Listener listener) {
    this.console = console;
    this.server = server;
    this.listener = listener;
    ChannelFuture connecting = Dialer.dial(console.network(), server, new Relay());
    channel = connecting.channel();
    connecting.addListener(attempt -> {
      if (!attempt.isSuccess()) {
        console.post(() -> broke(Troubles.unreachable(server, attempt.cause())));
      }
    });
  }

  void send(Request request, @Nullable String id) {
    String line = Codec.encode(request, id);
    trace("> ", line);
    var _ = channel.writeAndFlush(Lines.framed(line));
  }

  private void received(String line) {
    if (closed) {
      return;
    }
    trace("< ", line);
    try {
      Codec.decodeEvent(line).ifPresent(listener::received);
    } catch (BadMessageException _) {
      broke(Troubles.foreign(server));
    }
  }

  private void broke(Failure why) {
    if (!closed) {
      close();
      listener.broke(why);
    }
  }

  private void trace(String direction, String line) {
    if (console.traces()) {
      System.err.println(direction + Printable.of(masked(line)));
    }
  }

  static String masked(String line) {
    return SECRET.matcher(line).replaceAll("$1***");
  }

  @Override
  public void close() {
    closed = true;
    var _ = channel.close();
  }

  private final class Relay extends SimpleChannelInboundHandler<String> {
    @Override
    protected void channelRead0(ChannelHandlerContext context, String line) {
      console.post(() -> received(line));
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
      console.post(() -> broke(Troubles.gone(server)));
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
      if (cause instanceof Failure why) {
        console.post(() -> broke(why));
      }
      var _ = context.close();
    }
  }
}
