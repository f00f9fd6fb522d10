package nmk.server.net.socket;

import com.sun.management.UnixOperatingSystemMXBean;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.function.LongSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps the sockets within the process's limit on file descriptors. At the limit itself, nobody
 * could be accepted to be told so, and the store could open no file.
 */
public final class Descriptors {
  private static final Logger LOG = LoggerFactory.getLogger("nmk");

  /** For the store, Java's own files, discovery, and the sockets of those being turned away. */
  private static final int RESERVE = 64;

  private static final String HOW_TO_RAISE =
      "To raise the limit, use ulimit -n before the start, or LimitNOFILE in a systemd unit.";

  private final LongSupplier allowed;
  private long sockets;
  private boolean shortageLogged;

  /** {@code allowed} is how many sockets may be open at once. */
  public Descriptors(LongSupplier allowed) {
    this.allowed = allowed;
  }

  public static Descriptors unlimited() {
    return new Descriptors(() -> Integer.MAX_VALUE);
  }

  /** Loads Java's management classes, which a game at one keyboard should not wait for. */
  public static Descriptors ofThisProcess() {
    if (!(ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix)) {
      return unlimited();
    }
    long others = unix.getOpenFileDescriptorCount();
    return new Descriptors(() -> {
      // Asked each time, since prlimit can change it. No limit at all reads as -1.
      long limit = unix.getMaxFileDescriptorCount();
      long free = (limit < 0 ? Integer.MAX_VALUE : limit) - others;
      return free - Math.min(RESERVE, free / 2);
    });
  }

  /** Counts the socket until it closes. If there is no room for it, the caller must close it. */
  public boolean admit(Channel channel) {
    long most = allowed.getAsLong();
    if (sockets >= most) {
      logShortage("the limit on open files leaves room for " + most + " connections");
      return false;
    }
    // Not at the first free one, or a server that stays full would log each departure.
    if (shortageLogged && sockets <= most - most / 10 - 2) {
      shortageLogged = false;
      LOG.info("File descriptors are free again.");
    }
    sockets++;
    channel.closeFuture().addListener(closed -> sockets--);
    return true;
  }

  /** For a listener: the whole system may run out, or the limit be lowered below what is open. */
  public ChannelHandler acceptFailures() {
    return new ChannelInboundHandlerAdapter() {
      @Override
      public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (cause instanceof IOException) {
          logShortage(String.valueOf(cause.getMessage()));
        }
        // The next handler, Netty's, tries again after a second.
        context.fireExceptionCaught(cause);
      }
    };
  }

  private void logShortage(String why) {
    if (!shortageLogged) {
      shortageLogged = true;
      LOG.warn("Newcomers cannot be let in: {}. {}", why, HOW_TO_RAISE);
    }
  }
}
