package nmk.server.net.connection;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.regex.Pattern;
import nmk.protocol.json.BadMessageException;
import nmk.protocol.json.Codec;
import nmk.protocol.json.Envelope;
import nmk.protocol.json.Notice;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Request;
import nmk.protocol.text.Sentences;
import nmk.server.lobby.Session;
import nmk.server.metrics.Readings;
import org.jspecify.annotations.Nullable;

/** Makes requests of a connection's lines and output of its events, as JSON or as text. */
final class Interpreter {
  /** Stands in the queue for a line that was too long. No real line holds a line feed. */
  static final String TOO_LONG = "\n";

  /** The header counts too: it is the first line that we see if the address was overlong. */
  private static final Pattern HTTP = Pattern.compile("[A-Z]++ \\S++ HTTP/\\d.*|Host: .*");

  private static final String HELP = "help";

  private static final int LONGEST_MOVE = 256;

  /** To decode more would take longer than a turn. */
  private static final int LONG_LINE = 4096;

  private static final byte[] LF = {'\n'};
  private static final byte[] CRLF = {'\r', '\n'};

  private final Outbox outbox;
  private final Readings readings;
  private final boolean jsonOnly;
  private @Nullable TelnetDialogue telnet;

  /** Null while there are none, which is nearly always. */
  private @Nullable Queue<Notice> postponed;

  private boolean spoken;
  private boolean showsJson = true;

  /** The help depends on the room, of which a dialogue that has just begun must first hear. */
  private boolean helpDue;

  Interpreter(Outbox outbox, Readings readings, boolean jsonOnly) {
    this.outbox = outbox;
    this.readings = readings;
    this.jsonOnly = jsonOnly;
    spoken = jsonOnly;
  }

  /** Keeps the event for the connection's turn, since to encode or draw it may be much work. */
  void postpone(Notice notice) {
    postponed = postponed == null ? new ArrayDeque<>(2) : postponed;
    postponed.add(notice);
  }

  int postponed() {
    return postponed == null ? 0 : postponed.size();
  }

  /** False if there is none. */
  boolean showNextPostponed() {
    if (postponed == null) {
      return false;
    }
    Notice next = postponed.remove();
    postponed = postponed.isEmpty() ? null : postponed;
    write(next);
    return true;
  }

  /** Now, after those that were postponed. */
  void show(Notice notice) {
    while (postponed != null) {
      showNextPostponed();
    }
    write(notice);
  }

  private void write(Notice notice) {
    if (notice.event() instanceof Refused refusal) {
      readings.refusals.merge(refusal.code(), 1L, Long::sum);
    }
    if (showsJson) {
      // Telnet may be the reader until the first line says otherwise.
      outbox.add(notice.line(), telnet == null && spoken ? LF : CRLF);
    }
    if (telnet != null) {
      telnet.receive(notice, showsJson);
    }
  }

  boolean isText() {
    return telnet != null;
  }

  /** Gives the help that is due, or passes on a request of the dialogue's. False if neither. */
  boolean submitOwn(Session session) {
    if (helpDue && telnet != null && canRead(HELP)) {
      helpDue = false;
      telnet.hear(HELP);
      return true;
    }
    Envelope<Request> request = telnet == null ? null : telnet.nextRequest();
    if (request != null) {
      session.submit(request.message(), request.id());
    }
    return request != null;
  }

  boolean canRead(String line) {
    if (telnet == null || line.startsWith("{")) {
      return true;
    }
    // A script that ends in quit wants the computer's last reply too.
    return telnet.dialogue().canHear(line.equalsIgnoreCase("quit") ? "" : line);
  }

  void read(String line, Session session) {
    if (line.equals(TOO_LONG)) {
      String message =
          "A line may have at most "
              + Codec.MAX_REQUEST_BYTES / 1024
              + " KiB. That one was skipped.";
      show(new Notice(new Refused(ErrorCode.TOO_LONG, message), null));
      return;
    }
    if (!spoken && !line.isEmpty()) {
      spoken = true;
      if (HTTP.matcher(line).matches()) {
        outbox.drop();
        return;
      }
      if (!line.startsWith("{")) {
        beginText().say(Sentences.WELCOME);
      }
    }
    if (telnet != null) {
      telnet.lineTyped();
    }
    if (!jsonOnly && line.equalsIgnoreCase("json on")) {
      showsJson = true;
    } else if (!jsonOnly && line.equalsIgnoreCase("json off")) {
      endJson(session);
    } else if (!jsonOnly && telnet == null && line.equalsIgnoreCase(HELP)) {
      // This word alone: a program whose line is broken must get bad_json, and go on in JSON.
      endJson(session);
      helpDue = true;
    } else if (telnet != null && !line.startsWith("{")) {
      telnet.hear(line);
    } else if (!line.isEmpty()) {
      readJson(line, session);
    }
  }

  /** No line is waiting or begun, so whatever comes next can answer what has been told. */
  void caughtUp() {
    if (telnet != null) {
      telnet.caughtUp();
    }
  }

  void prompt() {
    if (telnet != null && !showsJson) {
      telnet.prompt();
    }
  }

  private TelnetDialogue beginText() {
    showsJson = false;
    telnet = new TelnetDialogue(outbox);
    return telnet;
  }

  private void endJson(Session session) {
    showsJson = false;
    if (telnet == null) {
      beginText();
      session.recap();
    }
  }

  /** The line's request, if it is one of the two that are quick to answer. */
  @Nullable Envelope<Request> asMoveOrPing(String line) {
    if (telnet != null || !spoken || line.length() > LONGEST_MOVE || !line.startsWith("{")) {
      return null;
    }
    try {
      Envelope<Request> request = Codec.decodeRequest(line);
      return request.message() instanceof Request.Move || request.message() instanceof Request.Ping
          ? request
          : null;
    } catch (BadMessageException _) {
      return null;
    }
  }

  private void readJson(String line, Session session) {
    if (line.length() > LONG_LINE) {
      session.decodeLong(line.length(), () -> decode(line, session));
    } else {
      decode(line, session).run();
    }
  }

  /** On any thread. Returns what to do with the line, on the event loop. */
  private Runnable decode(String line, Session session) {
    try {
      Envelope<Request> request = Codec.decodeRequest(line);
      return () -> session.submit(request.message(), request.id());
    } catch (BadMessageException e) {
      return () -> session.refuse(e.answer().message(), e.answer().id());
    }
  }
}
