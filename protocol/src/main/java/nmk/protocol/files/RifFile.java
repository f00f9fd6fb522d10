package nmk.protocol.files;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import nmk.protocol.message.Cell;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Result;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * The database of renju.net, which is XML. Each {@code game} refers to a {@code rule} and to two of
 * the {@code player}s, and has a string of moves in its {@code move}.
 */
final class RifFile extends DefaultHandler {
  private static final int MAX_COMPLAINT = 200;

  /** The attributes of a game. */
  private record Heading(String id, String rule, String black, String white, String score) {}

  private final @Nullable String wanted;
  private final Map<String, Rules> rules = new HashMap<>();
  private final Map<String, String> names = new HashMap<>();
  private final StringBuilder moves = new StringBuilder();
  private @Nullable Heading chosen;
  private int games;
  private boolean inChosen;
  private boolean inItsMoves;

  private RifFile(OptionalInt id) {
    wanted = id.isPresent() ? String.valueOf(id.getAsInt()) : null;
  }

  /** Without an id, the file must hold only one game. */
  static GameRecord parse(TextFile file, OptionalInt id) throws BadFileException {
    RifFile database = new RifFile(id);
    database.read(file);
    Heading game = database.chosen;
    if (game == null) {
      throw file.error(
          database.games == 0
              ? "this is XML, but it has no game of a renju.net database"
              : "there is no game with the id " + database.wanted);
    }
    if (id.isEmpty() && database.games > 1) {
      String example = game.id().matches("\\d{1,9}") ? game.id() : "1";
      throw SavedGame.severalGames(file, database.games, "its id", example);
    }
    return database.toRecord(file, game);
  }

  private void read(TextFile file) throws BadFileException {
    // XML allows nothing before its declaration, and pasted text often has a blank line there.
    String xml = file.text().stripLeading();
    try {
      parser().parse(new InputSource(new StringReader(xml)), this);
    } catch (SAXParseException e) {
      int firstLine = file.lineAt(file.text().length() - xml.length());
      throw file.error(firstLine + Math.max(0, e.getLineNumber() - 1), complaint(e));
    } catch (SAXException | IOException e) {
      throw file.error(complaint(e));
    }
  }

  private static String complaint(Exception failure) {
    String cause = String.valueOf(failure.getMessage());
    return "this XML cannot be read. "
        + (cause.length() > MAX_COMPLAINT ? cause.substring(0, MAX_COMPLAINT) + "..." : cause);
  }

  private static SAXParser parser() {
    try {
      SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
      // Without a DOCTYPE, no entity can be defined and no other file can be named.
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      SAXParser parser = factory.newSAXParser();
      // These limits count each &amp; too, and so would refuse a large database.
      parser.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
      parser.setProperty("jdk.xml.totalEntitySizeLimit", "0");
      return parser;
    } catch (ParserConfigurationException | SAXException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public void startElement(String uri, String localName, String element, Attributes attributes) {
    switch (element) {
      case "rule" -> rules.put(value(attributes, "id"), rulesOf(value(attributes, "category")));
      case "player" ->
          names.put(
              value(attributes, "id"),
              value(attributes, "name") + " " + value(attributes, "surname"));
      case "game" -> startGame(attributes);
      case "move" -> inItsMoves = inChosen;
      default -> {}
    }
  }

  private void startGame(Attributes attributes) {
    games++;
    String id = value(attributes, "id");
    inChosen = chosen == null && (wanted == null || wanted.equals(id));
    if (inChosen) {
      chosen =
          new Heading(
              id,
              value(attributes, "rule"),
              value(attributes, "black"),
              value(attributes, "white"),
              value(attributes, "bresult"));
    }
  }

  @Override
  public void characters(char[] text, int start, int length) {
    if (inItsMoves) {
      moves.append(text, start, length);
    }
  }

  @Override
  public void endElement(String uri, String localName, String element) {
    inItsMoves = false;
    inChosen &= !element.equals("game");
  }

  private GameRecord toRecord(TextFile file, Heading game) throws BadFileException {
    List<Cell> cells;
    try {
      cells = MoveString.cells(moves.toString().replaceAll("\\s++", " "), Size.GOMOKU);
    } catch (IllegalArgumentException e) {
      throw file.error("in game " + Printable.quote(game.id()) + ", " + e.getMessage());
    }
    Setup.Nmk setup = new Setup.Nmk(Size.GOMOKU, rules.getOrDefault(game.rule(), Rules.FREE));
    List<String> players = List.of(name(game.black(), 1), name(game.white(), 2));
    return new Transcript(setup, 1, players, cells, result(game.score())).toRecord();
  }

  private String name(String id, int seat) {
    String name = Printable.of(TextFile.tidy(names.getOrDefault(id, "")));
    return name.isEmpty() ? Seats.name(seat) : name;
  }

  /** The federation's gomoku is won by exactly five. */
  private static Rules rulesOf(String category) {
    return switch (category) {
      case "1" -> Rules.RENJU;
      case "2" -> Rules.EXACT;
      default -> Rules.FREE;
    };
  }

  private static @Nullable Result result(String scoreOfBlack) {
    return switch (scoreOfBlack) {
      case "1" -> Result.of(1, Result.Reason.AWARDED);
      case "0" -> Result.of(2, Result.Reason.AWARDED);
      case "0.5" -> Result.of(Seats.NONE, Result.Reason.AWARDED);
      default -> null;
    };
  }

  private static String value(Attributes attributes, String name) {
    return requireNonNullElse(attributes.getValue(name), "").strip();
  }
}
