package nmk.server.net;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.handler.codec.TooLongFrameException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;
import nmk.protocol.json.Codec;
import nmk.protocol.json.Notice;
import nmk.protocol.message.Event;
import nmk.server.room.Lobby;
import nmk.server.room.Peer;
import nmk.server.room.Session;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Feeds a connection's lines to its session one at a time, and stops reading when they queue. */
final class Connection extends ChannelInboundHandlerAdapter implements Peer {
  private static final Logger LOG = LoggerFactory.getLogger("nmk");
  private static final int MAX_QUEUED_LINES = 64;

  /** Then the other connections have their turn. */
  private static final int LINES_A_TURN = 16;

  /** One who has more lines waiting is not a person, and queues with the other such senders. */
  private static final int FEW_LINES = 4;

  private final Channel channel;
  private final Turns turns;
  private final Crowd crowd;
  private final Outbox outbox;
  private final Interpreter interpreter;

  /** The bytes of an unfinished line, which the decoder holds. */
  private final IntSupplier unfinished;

  private final Queue<String> lines = new ArrayDeque<>(2);
  private @Nullable Session session;
  private int queuedChars;
  private long lastHeard;
  private boolean paused;
  private boolean inputEnded;
  private boolean turnDue;

  Connection(
      Channel channel,
      Outbox outbox,
      Interpreter interpreter,
      Turns turns,
      Crowd crowd,
      IntSupplier unfinished) {
    this.channel = channel;
    this.turns = turns;
    this.crowd = crowd;
    this.unfinished = unfinished;
    this.outbox = outbox;
    this.interpreter = interpreter;
  }

  void enter(Lobby lobby, String address) {
    session = lobby.connect(this, address).orElse(null);
  }

  @Override
  public void send(Notice notice) {
    interpreter.show(notice);
    if (interpreter.isText()) {
      wake();
    }
  }

  @Override
  public void wake() {
    if (!turnDue && (!lines.isEmpty() || inputEnded || interpreter.isText())) {
      queueForTurn();
    }
  }

  private void queueForTurn() {
    turnDue = true;
    if (lines.size() > FEW_LINES) {
      turns.add(this::takeTurn);
    } else {
      channel.eventLoop().execute(this::takeTurn);
    }
  }

  @Override
  public void dismiss(Event reason) {
    send(new Notice(reason, null));
    outbox.finish();
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object line) {
    enqueue(Keystrokes.apply((String) line));
  }

  private void enqueue(String line) {
    lines.add(line);
    queuedChars += line.length();
    if (lines.size() > MAX_QUEUED_LINES || queuedChars > Codec.MAX_REQUEST_BYTES) {
      pause(true);
    }
  }

  private void pause(boolean wanted) {
    if (paused != wanted) {
      paused = wanted;
      channel.config().setAutoRead(!wanted);
    }
  }

  @Override
  public void channelReadComplete(ChannelHandlerContext context) {
    lastHeard = crowd.heard(lastHeard);
    if (lines.size() > FEW_LINES) {
      wake();
    } else if (!turnDue) {
      takeTurn();
      outbox.flushAll();
    }
    countInput();
  }

  private void countInput() {
    outbox.countInput(unfinished.getAsInt() + queuedChars);
  }

  private void takeTurn() {
    if (session == null) {
      return;
    }
    turnDue = true;
    try {
      for (int taken = 0; !outbox.isClosed() && session.isReady(); taken++) {
        if (taken == LINES_A_TURN) {
          queueForTurn();
          return;
        }
        if (interpreter.submitOwn(session)) {
          continue;
        }
        if (lines.isEmpty() || !interpreter.canRead(lines.element())) {
          break;
        }
        long pause = readLine(session);
        if (pause > 0) {
          var unused =
              channel.eventLoop().schedule(this::queueForTurn, pause, TimeUnit.NANOSECONDS);
          return;
        }
      }
    } catch (RuntimeException e) {
      fail(e);
    }
    turnDue = false;
    countInput();
    if (lines.isEmpty() && !outbox.isClosed()) {
      idle(session);
    }
  }

  /** Returns the nanoseconds for which the rate limit holds the next line back. */
  private long readLine(Session session) {
    String line = lines.remove();
    queuedChars -= line.length();
    interpreter.read(line, session);
    return session.charge(line);
  }

  private void idle(Session session) {
    if (!inputEnded) {
      interpreter.prompt();
      pause(false);
    } else if (session.isSettled()) {
      outbox.finish();
    }
  }

  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) {
    if (event instanceof ChannelInputShutdownEvent) {
      inputEnded = true;
      wake();
    }
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    outbox.drop();
    countInput();
    lines.clear();
    if (session != null) {
      session.close();
    }
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    if (cause instanceof TooLongFrameException) {
      enqueue(Interpreter.TOO_LONG);
    } else {
      fail(cause);
    }
  }

  private void fail(Throwable cause) {
    if (!(cause instanceof IOException)) {
      LOG.error("Closed a connection after an internal error", cause);
    }
    outbox.drop();
  }
}
