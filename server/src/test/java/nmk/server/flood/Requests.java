package nmk.server.flood;

import static java.util.stream.Collectors.joining;

import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The lines that floods are made of. Single quotes stand for double ones. */
final class Requests {
  static final String AGAIN = "{'type':'again'}";
  static final String DECLINE = "{'type':'decline'}";
  static final String DRAW = "{'type':'draw'}";
  static final String HINT = "{'type':'hint'}";
  static final String HISTORY = "{'type':'history'}";
  static final String JOIN_ANY = "{'type':'join'}";
  static final String LEAVE = "{'type':'leave'}";
  static final String LIST = "{'type':'list'}";
  static final String PING = "{'type':'ping'}";
  static final String RECORD = "{'type':'record'}";
  static final String RESIGN = "{'type':'resign'}";
  static final String SYNC = "{'type':'sync'}";
  static final String UNDO = "{'type':'undo'}";

  static final String HUGE_GAME = longGame("self", 9800);
  static final String WRONG_CODE = join("ZZZZZZZZZ");
  static final String WRONG_RELAY = "{'type':'relay','key':'wrong','from':'127.0.0.2'}";
  static final String DEEP_JSON = "{'type':'create','moves':" + "[".repeat(100_000);
  static final String MEBIBYTE = "x".repeat(1 << 20);

  private static final String LONGEST_SEARCH = "'level':5,'think':30000";

  private Requests() {}

  static String join(String room) {
    return "{'type':'join','room':'%s'}".formatted(room);
  }

  static String watch(String room) {
    return "{'type':'watch','room':'%s'}".formatted(room);
  }

  static String record(String room) {
    return "{'type':'record','room':'%s'}".formatted(room);
  }

  static String resume(String room, String token) {
    return "{'type':'resume','room':'%s','token':'%s'}".formatted(room, token);
  }

  static String move(int row, int col) {
    return "{'type':'move','row':" + row + ",'col':" + col + "}";
  }

  static String chat(int characters) {
    return "{'type':'chat','text':'%s'}".formatted("x".repeat(characters));
  }

  /** The default board, with the longest name so that lists are long. */
  static String smallGame(String opponent) {
    return "{'type':'create','opponent':'%s','name':'%s'}".formatted(opponent, "n".repeat(32));
  }

  /** 100-100-100, which stays open up to 9,800 moves. */
  static String longGame(String opponent, int moves) {
    return largestBoard(opponent, /* k= */ 100, moves);
  }

  /** 100-100-5 with many stones and no threat to answer, so that the computer must search. */
  static String hardGame(String opponent) {
    return largestBoard(opponent, /* k= */ 5, 2000);
  }

  private static String largestBoard(String opponent, int k, int moves) {
    return "{'type':'create','opponent':'%s','rows':100,'cols':100,'k':%s,%s,'moves':[%s]}"
        .formatted(opponent, k, LONGEST_SEARCH, commaSeparated(moves, Requests::openingCell));
  }

  /** Fills rows with XXOO and OOXX in turn, which makes no line longer than two. */
  private static String openingCell(int ply) {
    int row = ply / 100;
    int col = ply % 100 / 4 * 4 + (ply + row) % 2 * 2 + ply % 4 / 2;
    return "[" + row + "," + col + "]";
  }

  /** The largest grid and deck, with every variant. */
  static String triosGame(int moves) {
    // The number of card cells must be odd.
    String grid = commaSeparated(20, row -> "'" + "C".repeat(19) + (row < 19 ? "C'" : "X'"));
    return "{'type':'create','game':'trios','opponent':'self','shuffle':false,"
        + "'rules':['reverse','fallen_ace','same','plus'],%s,'grid':[%s],'cards':[%s],'moves':[%s]}"
            .formatted(
                LONGEST_SEARCH,
                grid,
                commaSeparated(600, Requests::card),
                commaSeparated(moves, ply -> "{" + cardPlay(ply) + "}"));
  }

  /** The move that follows {@code triosGame(moves)}. */
  static String triosMove(int moves) {
    return "{'type':'move'," + cardPlay(moves) + "}";
  }

  private static String card(int number) {
    return "{'name':'%s','north':%s,'south':%s,'east':%s,'west':%s}"
        .formatted(
            cardName(number), 1 + number % 10, 1 + number % 7, 1 + number % 9, 10 - number % 8);
  }

  /** Red holds the first 200 cards, and Blue the next. */
  private static String cardPlay(int ply) {
    return "'card':'%s','row':%s,'col':%s"
        .formatted(cardName(ply % 2 * 200 + ply / 2), ply / 20, ply % 20);
  }

  private static String cardName(int number) {
    return "c".repeat(28) + (1000 + number);
  }

  private static String commaSeparated(int count, IntFunction<String> item) {
    return IntStream.range(0, count).mapToObj(item).collect(joining(","));
  }
}
