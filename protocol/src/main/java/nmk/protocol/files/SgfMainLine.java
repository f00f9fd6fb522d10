package nmk.protocol.files;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nmk.protocol.message.Printable;

/** The syntax of SGF: finds one game of a file, and the properties along its first variations. */
final class SgfMainLine {
  /** Far more than the moves of the largest board, with a comment and marks for each. */
  private static final int MAX_VALUES = 1 << 18;

  private static final Pattern GAME = Pattern.compile("\\(\\s*+;");

  /** The standard has only capitals. Older files add small letters, and renju servers digits. */
  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9]++(?=\\s*+\\[)");

  private static final Pattern SMALL_LETTERS = Pattern.compile("[a-z]++");
  private static final Pattern ESCAPE = Pattern.compile("(?s)\\\\(?:\\r\\n|\\n\\r|[\\r\\n]|(.))");

  /** One value of a property, and where it stands in the text. */
  record Property(String name, String value, int offset) {}

  private final TextFile file;
  private final String text;
  private final List<Property> kept = new ArrayList<>();
  private int at;

  private SgfMainLine(TextFile file) {
    this.file = file;
    this.text = file.text();
  }

  /** Games count from 1. Without a number, the file must hold only one. */
  static List<Property> read(TextFile file, OptionalInt number) throws BadFileException {
    SgfMainLine reader = new SgfMainLine(file);
    int wanted = number.orElse(1);
    int games = 0;
    for (Matcher game = GAME.matcher(file.text()); game.find(reader.at); ) {
      games++;
      reader.at = game.start();
      reader.readGame(games == wanted);
      if (games == wanted && number.isPresent()) {
        return reader.kept;
      }
    }
    if (games == 0) {
      throw file.error("expected a game in SGF, which begins with \"(;\"");
    }
    if (number.isPresent()) {
      throw file.error("there is no game " + wanted + "; the games are numbered 1 to " + games);
    }
    if (games > 1) {
      throw SavedGame.severalGames(file, games, "its number", "1");
    }
    return reader.kept;
  }

  /** The main line ends at the first closing bracket. Depth is counted, so no stack overflows. */
  private void readGame(boolean wanted) throws BadFileException {
    Matcher word = NAME.matcher(text);
    boolean keeping = wanted;
    String name = "";
    int depth = 0;
    do {
      if (at == text.length()) {
        throw file.errorAt(at, "the file ends before the game's last \")\"");
      }
      char next = text.charAt(at);
      if (next == '[' && !name.isEmpty()) {
        readValue(name, keeping);
      } else if (next == '(' || next == ')' || next == ';') {
        depth += next == '(' ? 1 : next == ')' ? -1 : 0;
        keeping &= next != ')';
        name = "";
        at++;
      } else if (Character.isWhitespace(next) || Character.isSpaceChar(next)) {
        at++;
      } else if (word.region(at, text.length()).lookingAt()) {
        name = word.group();
        at = word.end();
      } else {
        String rest = text.substring(at, Math.min(text.length(), at + 100));
        throw file.errorAt(
            at,
            "expected a property such as B[hh], found "
                + Printable.quote(rest.lines().findFirst().orElse("")));
      }
    } while (depth > 0);
  }

  private void readValue(String name, boolean keeping) throws BadFileException {
    int start = at;
    while (at < text.length() && text.charAt(at) != ']') {
      at += text.charAt(at) == '\\' ? 2 : 1;
    }
    if (at >= text.length()) {
      throw file.errorAt(start, "this \"[\" is never closed");
    }
    if (keeping) {
      if (kept.size() == MAX_VALUES) {
        throw file.errorAt(start, "a main line has at most " + MAX_VALUES + " values");
      }
      String value = ESCAPE.matcher(text.substring(start + 1, at)).replaceAll("$1");
      kept.add(new Property(SMALL_LETTERS.matcher(name).replaceAll(""), value, start));
    }
    at++;
  }
}
