package nmk.protocol.text;

import java.util.ArrayList;
import java.util.List;
import nmk.protocol.board.Style;
import nmk.protocol.message.Event;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Player;
import nmk.protocol.message.Request;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Size;
import nmk.protocol.message.Stats;
import nmk.protocol.message.Status;
import nmk.protocol.message.TimeControl;
import nmk.protocol.message.View;

/** A dialogue in a room for two people, with a note of all that it says and sends. */
final class Visitor implements Stage {
  static final Player ANN = new Player(1, "Ann", "X", true);
  static final Player BOB = new Player(2, "Bob", "O", true);

  final Dialogue dialogue = new Dialogue(this);
  final List<String> said = new ArrayList<>();
  final List<Request> sent = new ArrayList<>();
  Style style = Style.PLAIN;
  boolean piped;
  private String id;

  /** A state of 3-3-3, whose fields a test changes. */
  static final class Room {
    Status status = Status.PLAYING;
    int ply;
    int turn = 1;
    Integer opening;
    Boolean paused;
    List<Player> players = List.of(ANN, BOB);
    Event.Offered offer;
    View view = new View.Nmk(Size.TIC_TAC_TOE, Rules.FREE, List.of("...", "...", "..."));
    TimeControl clock;

    Event.State state() {
      return new Event.State(
          "K7QM2X",
          status,
          view,
          ply,
          opening,
          status == Status.PLAYING ? turn : 0,
          players,
          Stats.NONE,
          Settings.DEFAULT.against(Settings.Against.HUMAN, 3).timed(clock),
          null,
          paused,
          null,
          offer,
          null);
    }
  }

  void enter(int seat, Room room) {
    reply(new Event.Joined("K7QM2X", seat, seat == 0 ? null : "token", 300), room.state());
  }

  void push(Event... events) {
    List.of(events).forEach(event -> dialogue.receive(event, null));
  }

  /** Answers the last request. */
  void reply(Event... events) {
    String answered = id;
    List.of(events).forEach(event -> dialogue.receive(event, answered));
  }

  @Override
  public boolean readsOnRequest() {
    return piped;
  }

  @Override
  public Style style() {
    return style;
  }

  @Override
  public List<String> invitation(String room, String game) {
    return List.of("Join " + room);
  }

  @Override
  public void say(String line) {
    said.add(line);
  }

  @Override
  public void seated(Event.Joined seat) {}

  @Override
  public String save(String file, GameRecord game) {
    return "";
  }

  @Override
  public void send(Request request, String id) {
    sent.add(request);
    this.id = id;
  }

  @Override
  public void turnedAway(Event.Refused refusal) {}

  @Override
  public void ended(Ending ending) {}
}
