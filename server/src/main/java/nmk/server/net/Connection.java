package nmk.server.net;

import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.handler.codec.TooLongFrameException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import nmk.protocol.json.Codec;
import nmk.protocol.json.Notice;
import nmk.protocol.message.Event;
import nmk.server.room.Lobby;
import nmk.server.room.Peer;
import nmk.server.room.Session;

/** Feeds a connection's lines to its session one at a time, and stops reading when they queue. */
final class Connection extends SimpleChannelInboundHandler<String> implements Peer {
  private static final System.Logger LOG = System.getLogger("nmk");
  private static final int MAX_QUEUED_LINES = 64;

  /** Then the other connections have their turn. */
  private static final int LINES_A_TURN = 16;

  private final Channel channel;
  private final Outbox outbox;
  private final Interpreter interpreter;
  private final Session session;
  private final Queue<String> lines = new ArrayDeque<>(2);
  private int queuedChars;
  private boolean inputEnded;
  private boolean turnDue;

  Connection(Channel channel, Outbox outbox, Lobby lobby) {
    this.channel = channel;
    this.outbox = outbox;
    this.interpreter = new Interpreter(outbox);
    this.session = lobby.connect(this);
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
    channel.eventLoop().execute(this::takeTurn);
  }

  /** Says why, and closes the connection. */
  ChannelFuture dismiss(Event reason) {
    send(new Notice(reason, null));
    return outbox.finish();
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, String line) {
    enqueue(Keystrokes.apply(line));
  }

  private void enqueue(String line) {
    lines.add(line);
    queuedChars += line.length();
    if (lines.size() > MAX_QUEUED_LINES || queuedChars > Codec.MAX_REQUEST_BYTES) {
      channel.config().setAutoRead(false);
    }
  }

  @Override
  public void channelReadComplete(ChannelHandlerContext context) {
    if (!turnDue) {
      takeTurn();
    }
  }

  private void takeTurn() {
    turnDue = true;
    int taken = 0;
    try {
      while (taken < LINES_A_TURN && !outbox.isClosed() && session.isReady() && step()) {
        taken++;
      }
    } catch (RuntimeException e) {
      fail(e);
    }
    turnDue = false;
    if (taken == LINES_A_TURN) {
      queueForTurn();
    } else if (lines.isEmpty() && !outbox.isClosed()) {
      idle();
    }
  }

  private boolean step() {
    if (interpreter.submitOwn(session)) {
      return true;
    }
    if (lines.isEmpty() || !interpreter.canRead(lines.element())) {
      return false;
    }
    queuedChars -= lines.element().length();
    interpreter.read(lines.remove(), session);
    return true;
  }

  private void idle() {
    if (!inputEnded) {
      interpreter.prompt();
      channel.config().setAutoRead(true);
    } else if (session.isSettled()) {
      var unused = outbox.finish();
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
    session.close();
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
      LOG.log(System.Logger.Level.ERROR, "Closed a connection after an internal error", cause);
    }
    outbox.drop();
  }
}
