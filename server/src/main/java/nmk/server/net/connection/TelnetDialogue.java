package nmk.server.net.connection;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import nmk.protocol.board.Style;
import nmk.protocol.json.Envelope;
import nmk.protocol.json.Notice;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Request;
import nmk.protocol.text.Dialogue;
import nmk.protocol.text.Stage;
import org.jspecify.annotations.Nullable;

/** The console's dialogue, held on behalf of somebody at a telnet prompt. */
final class TelnetDialogue implements Stage {
  private final Outbox outbox;
  private final Dialogue dialogue = new Dialogue(this);

  /** Requests wait here, because the dialogue may make one while the session is telling it. */
  private final Queue<Envelope<Request>> requests = new ArrayDeque<>();

  private boolean muted;
  private boolean promptShown;
  private long questionsSeen;

  TelnetDialogue(Outbox outbox) {
    this.outbox = outbox;
  }

  Dialogue dialogue() {
    return dialogue;
  }

  @Nullable Envelope<Request> nextRequest() {
    return requests.poll();
  }

  /** While the wire is shown, events are not told a second time as text. */
  void receive(Notice notice, boolean silently) {
    muted = silently;
    dialogue.receive(notice.event(), notice.id());
    if (notice.event() instanceof Event.Closing closing
        && closing.reason() == Event.Closing.Reason.SHUTDOWN) {
      dialogue
          .room()
          .filter(seat -> seat.token() != null)
          .ifPresent(seat -> say("To go on, " + wayBack(seat)));
    }
    muted = false;
  }

  /** The typist's own Enter has ended the prompt's line. */
  void lineTyped() {
    promptShown = false;
  }

  void caughtUp() {
    questionsSeen = dialogue.questionsAsked();
  }

  void hear(String line) {
    // A script looks like typing ahead. It may answer ahead where nobody else can put a question.
    dialogue.hear(line, dialogue.isAgainstAPerson() ? questionsSeen : dialogue.questionsAsked());
  }

  void prompt() {
    Optional<String> question = dialogue.question();
    if (!promptShown && question.isPresent()) {
      outbox.add(question.get().getBytes(UTF_8));
      promptShown = true;
    }
  }

  @Override
  public Style style() {
    return Style.TELNET;
  }

  @Override
  public List<String> invitation(String room, String title) {
    return List.of(
        "Room " + room + " is open for " + title + ". The other player types: join " + room);
  }

  @Override
  public void say(String line) {
    if (!muted) {
      outbox.add(((promptShown ? "\r\n" : "") + line + "\r\n").getBytes(UTF_8));
      promptShown = false;
    }
  }

  @Override
  public void seated(Event.Joined seat) {
    say("If you are cut off, " + wayBack(seat));
  }

  @Override
  public void entered(Event.Entered entry) {
    say(
        Printable.of(
            "If you are cut off, connect again and type: resume "
                + entry.tournament()
                + " "
                + entry.token()));
  }

  private static String wayBack(Event.Joined seat) {
    return "connect again and type: resume " + seat.room() + " " + seat.token();
  }

  @Override
  public String save(String file, GameRecord game) {
    return "Only the console can save a file. Here, type json on and then record, and copy the line.";
  }

  @Override
  public void send(Request request, String id) {
    requests.add(new Envelope<>(request, id));
  }

  @Override
  public void turnedAway(Refused refusal) {
    say(refusal.message());
  }

  @Override
  public void ended(Ending ending) {
    if (ending == Ending.QUIT) {
      outbox.finish();
    }
  }
}
