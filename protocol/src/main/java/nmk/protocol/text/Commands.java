package nmk.protocol.text;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import nmk.protocol.board.Style;
import nmk.protocol.files.GridFile;
import nmk.protocol.files.Sizes;
import nmk.protocol.message.GameFilter;
import nmk.protocol.message.Layouts;
import nmk.protocol.message.Levels;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Request;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Settings.Against;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Take;
import nmk.protocol.message.TimeControl;
import nmk.protocol.message.Variant;
import org.jspecify.annotations.Nullable;

/** The words that can be typed, and the requests that they stand for. */
final class Commands {
  private static final List<String> ROOM_HELP =
      List.of(
          "D1  or  r 0 c 3      a move: column letter and row from 1, or both from 0",
          "Owl D1  or  2 D1     in Three Trios: a card's name or number, then the cell",
          "board                show the board again",
          "hint                 ask the computer for a move",
          "undo, draw           ask to take your move back; offer a draw",
          "yes, no              answer an offer, or whether to play again",
          "resign               give this game up",
          "chat TEXT            say something",
          "save FILE            save the game as .json, .psq, .sgf or .pos",
          "list, history        the public rooms; the finished games",
          "record [ROOM [N]]    the moves of a game",
          "leave, quit          leave the room; quit also closes a telnet connection");

  private static final List<String> MORE_HELP =
      List.of(
          "save N FILE          save game N of this sitting",
          "board D1             show the part of a large board around that cell",
          "X, O, more           under swap2: take that side, or add two stones",
          "review               go through the finished game with the computer",
          "mute NAME            hide somebody's chat; unmute NAME shows it again",
          "standings, retire    in a tournament: see the table; stop playing",
          "rules                the rules of this room");

  private static final List<String> KEYS_HELP =
      List.of(
          "arrows, Enter        point at a card or a cell, and play it. Or click it",
          "PgUp, PgDn           read earlier messages",
          "Ctrl-P, Ctrl-N       bring back a line that you have typed");

  static final List<String> LOBBY_HELP =
      List.of(
          "play [N-M-K] [level L]  play the computer: N rows, M columns, K in a row",
          "2p [N-M-K]              two players at this keyboard",
          "host [N-M-K]            open a room for another player",
          "                        with the word exact, a line longer than K does not win",
          "                        the words renju, caro and swap2 choose those rules",
          "trios [2p|host] [GRID]  the card game; add any of reverse, fallen_ace, same, plus",
          "                        these four also take: clock 5+3, private, second, rated",
          "name NAME               your name in the next room",
          "list, history           the public rooms; the finished games",
          "join [ROOM], watch ROOM take a seat in a room, or follow it",
          "join N-M-K, join trios  take any open seat in such a game, or open a room for it",
          "resume ROOM TOKEN       come back to your seat",
          "record ROOM [N]         the moves of a game. review ROOM [N] finds its mistakes",
          "puzzle [LENGTH]         find a forced win in 2 to 10 moves",
          "join CODE, watch CODE   enter a tournament, or follow its table",
          "register NAME           reserve a name. Next time: login NAME KEY",
          "ratings [GAME | NAME]   the leader board of a game, or a player's ratings",
          "json on, json off       show the wire, or text. JSON can be typed on any line",
          "quit                    leave",
          "In a game, a move is D1 or r 0 c 3, and help lists the rest.");

  private Commands() {}

  static List<String> roomHelp(Style style) {
    List<String> more = style.isForAPerson() ? MORE_HELP : List.of();
    List<String> keys = style.isFullScreen() ? KEYS_HELP : List.of();
    return Stream.of(ROOM_HELP, more, keys).flatMap(List::stream).toList();
  }

  /**
   * The request for a line that starts with a command's word.
   *
   * @throws IllegalArgumentException with a sentence for the typist, if the rest is wrong
   */
  static Optional<Request> parse(Typed typed, @Nullable String name) {
    boolean alone = typed.rest().isEmpty();
    return Optional.ofNullable(
        switch (typed.word()) {
          case "play", "trios" -> create(Against.COMPUTER, typed, name);
          case "2p" -> create(Against.SELF, typed, name);
          case "host" -> create(Against.HUMAN, typed, name);

          case "join" -> join(typed, name);
          case "watch" -> new Request.Watch(arguments(typed, "ROOM").getFirst(), name);
          case "resume" -> resume(arguments(typed, "ROOM", "TOKEN"));
          case "list" -> new Request.ListRooms(page(typed));
          case "history" -> new Request.History(page(typed));
          case "puzzle" -> puzzle(typed.arguments());
          case "record", "review" -> record(typed.arguments());
          case "chat", "say" -> new Request.Chat(typed.rest());
          case "resign" -> alone ? new Request.Resign() : null;
          case "undo" -> alone ? new Request.Undo() : null;
          case "draw" -> alone ? new Request.Draw() : null;
          case "again" -> alone ? new Request.Again() : null;
          case "hint" -> alone ? new Request.Hint() : null;
          default -> null;
        });
  }

  /** As {@link #parse}, for the words about registered names. */
  static Optional<Request> ofPlayers(Typed typed) {
    return Optional.ofNullable(
        switch (typed.word()) {
          case "register" -> new Request.Register(typed.rest());
          case "login" -> login(typed.arguments());
          case "share" -> new Request.Share();
          case "claim" -> new Request.Claim(arguments(typed, "CODE").getFirst());
          case "ratings" -> ratings(typed);
          default -> null;
        });
  }

  private static Request login(List<String> words) {
    if (words.size() < 2) {
      throw new IllegalArgumentException(
          "type login NAME KEY, with the key that register gave you");
    }
    return new Request.Login(String.join(" ", words.subList(0, words.size() - 1)), words.getLast());
  }

  private static Request ratings(Typed typed) {
    List<String> words = typed.arguments();
    if (words.isEmpty() || namesABoardOrRule(typed)) {
      return new Request.Ratings(nmk(words), null);
    }
    return words.getFirst().equalsIgnoreCase("trios")
        ? new Request.Ratings(trios(words.subList(1, words.size())), null)
        : new Request.Profile(typed.rest());
  }

  private static boolean namesABoardOrRule(Typed typed) {
    return isRule(typed.arguments().getFirst()) || typed.rest().matches("\\d++[-,\\s].*");
  }

  /** The choice of swap2 that a line names, such as {@code x} or {@code take O}. */
  static Optional<Take> take(Typed typed) {
    boolean hasVerb = List.of("take", "choose").contains(typed.word());
    // The page calls the sides so.
    String word =
        (hasVerb ? typed.rest() : typed.line().strip())
            .replaceFirst("(?i)^black$", "X")
            .replaceFirst("(?i)^white$", "O");
    return Stream.of(Take.values()).filter(take -> take.word().equalsIgnoreCase(word)).findFirst();
  }

  private static Request create(Against opponent, Typed typed, @Nullable String name) {
    List<String> board = new ArrayList<>();
    Settings settings = Settings.DEFAULT.against(opponent, Settings.DEFAULT.level());
    for (Iterator<String> words = typed.arguments().iterator(); words.hasNext(); ) {
      String word = words.next();
      switch (word.toLowerCase(Locale.ROOT)) {
        case "2p" -> settings = settings.against(Against.SELF, settings.level());
        case "host" -> settings = settings.against(Against.HUMAN, settings.level());
        case "level" -> settings = settings.against(settings.opponent(), Levels.parse(next(words)));
        case "clock" -> settings = settings.timed(TimeControl.parse(next(words)));
        case "private" -> settings = settings.hiding(true);
        case "rated" -> settings = settings.ratedIf(true);
        case "second" -> settings = settings.startedBy(2);
        default -> board.add(word);
      }
    }
    return new Request.Create(
        typed.word().equals("trios") ? trios(board) : nmk(board), settings, name, null);
  }

  private static Request puzzle(List<String> words) {
    boolean hasLength = !words.isEmpty() && words.getFirst().matches("\\d++");
    return new Request.Puzzle(
        nmk(words.subList(hasLength ? 1 : 0, words.size())),
        hasLength ? number("the length", words.getFirst()) : Request.Puzzle.USUAL,
        /* seed= */ null);
  }

  private static Request join(Typed typed, @Nullable String name) {
    List<String> words = typed.arguments();
    if (words.isEmpty()) {
      return new Request.Join(null, name);
    }
    if (words.getFirst().equalsIgnoreCase("trios")) {
      return new Request.Join(null, name, triosFilter(words.subList(1, words.size())));
    }
    if (!namesABoardOrRule(typed)) {
      return new Request.Join(typed.rest(), name);
    }
    Setup.Nmk game = nmk(words);
    Boolean exact = game.rules().exact() ? true : null;
    return new Request.Join(
        null,
        name,
        new GameFilter(null, game.size(), exact, null, null, game.rules().variants(), null));
  }

  /** What is not typed is left open, where {@code trios} would take the usual. */
  private static GameFilter triosFilter(List<String> words) {
    Setup.Trios game = trios(words);
    List<String> grid = words.stream().anyMatch(GridFile.SHIPPED::contains) ? game.grid() : null;
    List<Variant> rules = game.rules().isEmpty() ? null : game.rules();
    return new GameFilter("trios", null, null, grid, null, rules, null);
  }

  private static Setup.Nmk nmk(List<String> words) {
    String size = words.stream().filter(word -> !isRule(word)).collect(joining(" "));
    String variants =
        words.stream()
            .filter(word -> isRule(word) && !word.equalsIgnoreCase("exact"))
            .collect(joining(" "));
    Rules rules =
        new Rules(words.stream().anyMatch("exact"::equalsIgnoreCase), Variant.parse(variants));
    return new Setup.Nmk(size.isEmpty() ? null : Sizes.parse(size), rules);
  }

  private static boolean isRule(String word) {
    return word.matches("(?i)exact|(renju|caro|swap2)(,\\w++)?");
  }

  private static Setup.Trios trios(List<String> words) {
    List<String> grid = Layouts.USUAL_GRID;
    List<Variant> rules = new ArrayList<>();
    for (String word : words) {
      if (GridFile.SHIPPED.contains(word)) {
        grid = GridFile.shipped(word);
      } else {
        rules.addAll(Variant.parse(word));
      }
    }
    return new Setup.Trios(grid, null, rules, true);
  }

  private static String next(Iterator<String> words) {
    return words.hasNext() ? words.next() : "";
  }

  private static Request resume(List<String> words) {
    return new Request.Resume(words.get(0), words.get(1));
  }

  private static Request record(List<String> words) {
    return new Request.GetRecord(
        words.isEmpty() ? null : words.getFirst(),
        words.size() < 2 ? null : number("the game", words.get(1)));
  }

  private static List<String> arguments(Typed typed, String... names) {
    if (typed.arguments().size() != names.length) {
      throw new IllegalArgumentException("type " + typed.word() + " " + String.join(" ", names));
    }
    return typed.arguments();
  }

  private static @Nullable Long page(Typed typed) {
    if (typed.rest().isEmpty()) {
      return null;
    }
    if (!typed.rest().matches("\\d{1,18}")) {
      throw new IllegalArgumentException("type " + typed.word() + " alone for the first page");
    }
    return Long.parseLong(typed.rest());
  }

  private static int number(String what, String word) {
    if (!word.matches("\\d{1,9}")) {
      throw new IllegalArgumentException(what + " needs a number, not " + Printable.quote(word));
    }
    return Integer.parseInt(word);
  }
}
