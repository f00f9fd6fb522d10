package nmk.server.net.line;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import java.util.function.Consumer;
import nmk.protocol.json.LineDecoder;
import nmk.server.net.connection.Keystrokes;

/** Cuts bytes into lines, once telnet's commands are out of them and each line ends with LF. */
public final class TelnetLineDecoder extends LineDecoder {
  private static final byte IAC = (byte) 0xff;
  private static final byte DONT = (byte) 0xfe;
  private static final byte DO = (byte) 0xfd;
  private static final byte WONT = (byte) 0xfc;
  private static final byte WILL = (byte) 0xfb;
  private static final byte SUBNEGOTIATION = (byte) 0xfa;
  private static final byte ERASE_LINE = (byte) 0xf8;
  private static final byte ERASE_CHARACTER = (byte) 0xf7;
  private static final byte SUBNEGOTIATION_END = (byte) 0xf0;
  private static final byte TIMING_MARK = 6;

  /** Each option both ways. A peer that wants more is asking again after every refusal. */
  static final int MOST_REFUSALS = 512;

  private enum State {
    TEXT,
    AFTER_CR,
    COMMAND,
    DO_OPTION,
    WILL_OPTION,
    OTHER_OPTION,
    PARAMETERS,
    PARAMETERS_IAC
  }

  private final Consumer<byte[]> reply;
  private State state = State.TEXT;
  private int refusals;

  public TelnetLineDecoder(int maxBytes, Consumer<byte[]> reply) {
    super(maxBytes);
    this.reply = reply;
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) throws Exception {
    ByteBuf bytes = (ByteBuf) message;
    if (state != State.TEXT || contains(bytes, IAC) || contains(bytes, (byte) '\r')) {
      filterInPlace(bytes);
    }
    super.channelRead(context, bytes);
  }

  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) throws Exception {
    if (event instanceof ChannelInputShutdownEvent) {
      super.channelRead(context, Unpooled.wrappedBuffer(new byte[] {'\n'}));
    }
    super.userEventTriggered(context, event);
  }

  private static boolean contains(ByteBuf bytes, byte wanted) {
    return bytes.bytesBefore(wanted) >= 0;
  }

  private void filterInPlace(ByteBuf bytes) {
    int kept = bytes.readerIndex();
    for (int i = kept; i < bytes.writerIndex(); i++) {
      byte next = bytes.getByte(i);
      boolean text = state == State.TEXT || state == State.AFTER_CR;
      if (text && next != IAC) {
        bytes.setByte(kept++, state == State.AFTER_CR && next == 0 ? '\n' : next);
      } else if (state == State.COMMAND && next == ERASE_CHARACTER) {
        // Left to Keystrokes, since only the decoded line shows how many bytes a character has.
        bytes.setByte(kept++, Keystrokes.BACKSPACE);
      } else if (state == State.COMMAND && next == ERASE_LINE) {
        bytes.setByte(kept++, Keystrokes.ERASE_LINE);
      } else if (state == State.DO_OPTION && next == TIMING_MARK) {
        // After Ctrl-C, telnet drops all output until it has this answer.
        reply.accept(new byte[] {IAC, WONT, TIMING_MARK});
      } else if (state == State.DO_OPTION || state == State.WILL_OPTION) {
        refuse(state == State.DO_OPTION ? WONT : DONT, next);
      }
      state = after(next);
    }
    bytes.writerIndex(kept);
  }

  private void refuse(byte verb, byte option) {
    if (refusals < MOST_REFUSALS) {
      refusals++;
      reply.accept(new byte[] {IAC, verb, option});
    }
  }

  private State after(byte next) {
    return switch (state) {
      case TEXT, AFTER_CR ->
          next == IAC ? State.COMMAND : next == '\r' ? State.AFTER_CR : State.TEXT;
      case COMMAND ->
          switch (next) {
            case DO -> State.DO_OPTION;
            case WILL -> State.WILL_OPTION;
            // Every option is off already, and to confirm that could start a loop (RFC 854).
            case DONT, WONT -> State.OTHER_OPTION;
            case SUBNEGOTIATION -> State.PARAMETERS;
            default -> State.TEXT;
          };
      case DO_OPTION, WILL_OPTION, OTHER_OPTION -> State.TEXT;
      case PARAMETERS -> next == IAC ? State.PARAMETERS_IAC : State.PARAMETERS;
      case PARAMETERS_IAC -> next == SUBNEGOTIATION_END ? State.TEXT : State.PARAMETERS;
    };
  }
}
