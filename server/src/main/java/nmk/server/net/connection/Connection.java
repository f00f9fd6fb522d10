package nmk.server.net.connection;

import static java.util.Objects.requireNonNull;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.handler.codec.TooLongFrameException;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;
import nmk.protocol.json.Envelope;
import nmk.protocol.json.Notice;
import nmk.protocol.message.Event;
import nmk.protocol.message.Request;
import nmk.server.limits.FairQueue;
import nmk.server.lobby.Lobby;
import nmk.server.lobby.Peer;
import nmk.server.lobby.Session;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Feeds a connection's lines to its session, and the session's events to the outbox. A move, its
 * echo and a ping are short work, and are done at once. All else waits for the connection's turn.
 */
public final class Connection extends ChannelInboundHandlerAdapter
    implements Peer, FairScheduler.Task, Intake.Receiver {
  private static final Logger LOG = LoggerFactory.getLogger("nmk");

  private static final int FEW_LINES = 4;
  private static final int FEW_BYTES = 1024;

  /** Then they are sent without a turn, at the cost of whoever causes them. */
  private static final int MOST_UNSENT = 256;

  /** A player whose spectators are further behind than this waits for them. */
  private static final int MOST_LAG = 2;

  /** For a player, so that both turns of a rematch come before a whole round of a new crowd. */
  private static final long HEAD_START_NANOS = 2 * FairScheduler.MOST_CHARGED_NANOS;

  private static final long PROBE_MILLIS = 200;
  private static final byte[] SPACE = {' '};

  private final Intake intake = new Intake(this);
  private final Channel channel;
  private final FairScheduler scheduler;
  private final FairQueue.Account account = new FairQueue.Account();
  private final Outbox outbox;
  private final Interpreter interpreter;

  /** The bytes of an unfinished line, which the decoder holds. */
  private final IntSupplier unfinished;

  private final WaitingLines lines = new WaitingLines();
  private @Nullable Session session;

  /** Of the request that has not been answered yet. */
  private int charsUnderWay;

  private boolean overRate;
  private boolean inputEnded;
  private boolean turnDue;
  private boolean inTurn;
  private boolean probeDue;

  Connection(
      Channel channel,
      Outbox outbox,
      Interpreter interpreter,
      FairScheduler scheduler,
      IntSupplier unfinished) {
    this.channel = channel;
    this.scheduler = scheduler;
    this.unfinished = unfinished;
    this.outbox = outbox;
    this.interpreter = interpreter;
  }

  /** The stage that goes before the pipeline's decoders. */
  public ChannelHandler intake() {
    return intake;
  }

  void enter(Lobby lobby, String address) {
    session = lobby.connect(this, address).orElse(null);
  }

  @Override
  public void send(Notice notice) {
    if (outbox.isClosed()) {
      return;
    }
    if (session == null
        || inTurn
        || interpreter.postponed() == MOST_UNSENT
        || isEcho(notice, session)) {
      interpreter.show(notice);
    } else {
      interpreter.postpone(notice);
    }
    wake();
  }

  /** These may start a player's clock, so they must not wait for a turn behind a crowd. */
  private boolean isEcho(Notice notice, Session session) {
    boolean beginsATurn =
        notice.event() instanceof Event.Moved
            || (notice.event() instanceof Event.State && !session.isInALongGame());
    return beginsATurn && !interpreter.isText() && session.isPlayer();
  }

  @Override
  public int unsent() {
    return outbox.isClosed() ? 0 : interpreter.postponed();
  }

  @Override
  public long heldUpNanos() {
    return lines.delayNanos(scheduler::now);
  }

  @Override
  public void wake() {
    if (session == null || inTurn) {
      return;
    }
    noteQueueingDelay(session);
    if (!turnDue
        && (hasInput()
            || interpreter.postponed() > 0
            || charsUnderWay > 0
            || inputEnded
            || interpreter.isText())) {
      turnDue = true;
      scheduler.add(this);
    }
  }

  private void noteQueueingDelay(Session session) {
    if (!lines.isEmpty() && mayRead(session)) {
      lines.beginDelay(scheduler.now());
    }
  }

  private boolean hasInput() {
    return !lines.isEmpty() || intake.heldBytes() > 0;
  }

  private boolean mayRead(Session session) {
    return !overRate && session.isReady() && !outbox.isClosed();
  }

  @Override
  public long handicapNanos() {
    Session session = requireNonNull(this.session);
    int lag = session.spectatorsLag();
    if (lag > MOST_LAG) {
      return Math.min(lag * FairScheduler.TURN_NANOS, FairScheduler.MOST_CHARGED_NANOS);
    }
    // A crowd in long games would otherwise share the head start, and so cancel it.
    return session.isPlayer() && !session.isInALongGame()
        ? -HEAD_START_NANOS
        : FairScheduler.USUAL_HANDICAP_NANOS;
  }

  @Override
  public void dismiss(Event reason) {
    interpreter.show(new Notice(reason, null));
    outbox.finish();
  }

  @Override
  public boolean wantsMore() {
    return lines.count() < FEW_LINES && unfinished.getAsInt() < FEW_BYTES;
  }

  @Override
  public void inputHeld() {
    countInput();
    wake();
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) {
    String line = Keystrokes.apply((String) message);
    if (session == null || !answerAtOnce(line, session)) {
      lines.add(line);
    }
  }

  /** False if the line has to wait for a turn. */
  private boolean answerAtOnce(String line, Session session) {
    if (inTurn || !lines.isEmpty() || !mayRead(session) || session.spectatorsLag() > MOST_LAG) {
      return false;
    }
    Envelope<Request> request = interpreter.asMoveOrPing(line);
    if (request == null) {
      return false;
    }
    inTurn = true;
    try {
      session.submit(request.message(), request.id());
      finishLine(line, session);
    } finally {
      inTurn = false;
    }
    return true;
  }

  @Override
  public void channelReadComplete(ChannelHandlerContext context) {
    countInput();
    wake();
  }

  private void countInput() {
    outbox.countInput(intake.heldBytes() + unfinished.getAsInt() + lines.chars() + charsUnderWay);
  }

  @Override
  public FairQueue.Account account() {
    return account;
  }

  @Override
  public boolean takeTurn(long deadline) {
    Session session = requireNonNull(this.session);
    inTurn = true;
    try {
      boolean more;
      do {
        more = step(session);
      } while (more && scheduler.now() - deadline < 0 && session.spectatorsLag() <= MOST_LAG);
      turnDue = more;
      if (!more) {
        rest(session);
      }
    } catch (RuntimeException e) {
      fail(e);
      turnDue = false;
    } finally {
      inTurn = false;
    }
    if (!hasInput() && unfinished.getAsInt() == 0) {
      interpreter.caughtUp();
    }
    outbox.flush();
    countInput();
    if (turnDue) {
      noteQueueingDelay(session);
    }
    return turnDue;
  }

  /** Does the next small thing, and says whether there was one. */
  private boolean step(Session session) {
    if (outbox.isClosed()) {
      return false;
    }
    if (interpreter.showNextPostponed()) {
      return true;
    }
    if (!mayRead(session)) {
      return false;
    }
    charsUnderWay = 0;
    if (interpreter.submitOwn(session)) {
      return true;
    }
    if (lines.isEmpty()) {
      return intake.step();
    }
    if (!interpreter.canRead(lines.first())) {
      return false;
    }
    String line = lines.take();
    interpreter.read(line, session);
    finishLine(line, session);
    return true;
  }

  private void finishLine(String line, Session session) {
    lines.endDelay();
    charsUnderWay = line.length() > FEW_BYTES ? line.length() : 0;
    long pause = line.isEmpty() ? 0 : session.limits().charge(line);
    if (pause > 0) {
      overRate = true;
      Runnable goOn =
          () -> {
            overRate = false;
            wake();
          };
      var _ = channel.eventLoop().schedule(goOn, pause, TimeUnit.NANOSECONDS);
    }
  }

  /** There is nothing to do until the next line or event. */
  private void rest(Session session) {
    lines.endDelay();
    if (outbox.isClosed()) {
      return;
    }
    if (session.limits().isQueued()) {
      probeSoon(session);
    } else if (!hasInput() && !overRate) {
      if (!inputEnded) {
        interpreter.prompt();
      } else if (session.isSettled()) {
        outbox.finish();
      }
    }
  }

  /**
   * A client that has left looks like one that has only half-closed, until something is sent to it.
   * A space harms neither JSON nor text.
   */
  private void probeSoon(Session session) {
    if (probeDue) {
      return;
    }
    probeDue = true;
    Runnable probe =
        () -> {
          probeDue = false;
          if (session.limits().isQueued()) {
            if (inputEnded || intake.holdsTheEnd()) {
              outbox.add(SPACE);
            }
            probeSoon(session);
          }
        };
    var _ = channel.eventLoop().schedule(probe, PROBE_MILLIS, TimeUnit.MILLISECONDS);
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
    try {
      if (session != null) {
        hearLastWords(session);
      }
    } catch (RuntimeException e) {
      fail(e);
    }
    outbox.drop();
    countInput();
    lines.clear();
    if (session != null) {
      session.close(/* broke= */ !inputEnded);
    }
  }

  /** A program may send its resignation and hang up, before its turn has come. */
  private void hearLastWords(Session session) {
    for (int i = 0; i < FEW_LINES && !lines.isEmpty() && mayRead(session); i++) {
      interpreter.read(lines.take(), session);
    }
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    if (cause instanceof TooLongFrameException) {
      lines.add(Interpreter.TOO_LONG);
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
