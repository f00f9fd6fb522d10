package nmk.server.ai.nmk;

import static nmk.server.ai.nmk.board.Grid.NO_CELL;

import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import nmk.server.ai.Budget;
import nmk.server.ai.Effort;
import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.board.Grid;
import nmk.server.ai.nmk.board.LineReader;
import nmk.server.ai.nmk.board.Threat;
import nmk.server.ai.nmk.eval.Score;
import nmk.server.ai.nmk.eval.Weights;
import nmk.server.ai.nmk.search.IterativeDeepening;
import nmk.server.ai.nmk.search.Perception;
import nmk.server.ai.nmk.search.ScoredMove;
import nmk.server.ai.nmk.search.Selectivity;
import nmk.server.ai.nmk.search.ThreatSearch;
import nmk.server.ai.nmk.search.TranspositionTable;
import nmk.server.ai.nmk.search.WindowHeuristic;
import nmk.server.ai.proof.Prover;
import nmk.server.game.nmk.Position;

/** How one move is arrived at: at a glance, by the window heuristic, by search or by proof. */
final class Decision {
  /** For so many stones even level 5 sees a little blurred, so that its games differ. */
  private static final int VARIED_STONES = 3;

  private static final int VARIETY = 20;

  // What a seeded search gets for a millisecond: below what a slow core manages.
  private static final int NODES_PER_MILLI_WITH_TABLE = 250;
  private static final int NODES_PER_MILLI_WITHOUT = 80;
  private static final int PROOF_POLLS_PER_MILLI = 8;
  private static final long MAX_PRIVATE_ENTRIES = 1 << 18;

  private final long start = System.nanoTime();
  private final Position position;
  private final Effort effort;
  private final Weights weights;
  private final Level level;
  private final Board board;
  private final SplittableRandom random;

  Decision(Position position, Effort effort, Weights weights) {
    this.position = position;
    this.weights = weights;
    this.effort = effort;
    board = new Board(position, Score.MAX_PLY);
    random = effort.randomAt(board.stones());
    level = Level.of(effort.drawWholeLevel(random));
  }

  Analysis make(Supplier<TranspositionTable> sharedTable) {
    boolean watchful = random.nextDouble() < level.attention;
    int plain = ThreatSearch.plainMove(board);
    boolean wins = board.threats.has(board.mover(), Threat.WIN);
    boolean blocks =
        (watchful || level != Level.BEGINNER) && board.threats.has(board.waiter(), Threat.WIN);
    boolean trustsPlain =
        level.maxDepth == 0 ? wins || blocks : !ThreatSearch.hasChoiceOfBlocks(board);
    if (plain != NO_CELL && trustsPlain) {
      return analysis(plain, ThreatSearch.atAGlance(board), new TranspositionTable(0), 0);
    }
    List<Integer> favourites =
        new WindowHeuristic(board.grid, board.mover(), watchful, level.whim, random).favourites();
    if (level.maxDepth == 0) {
      return new Analysis(List.of(board.grid.toCell(favourites.getFirst())), 0, 0);
    }
    if (level == Level.MASTER && Analyser.proves(position.size())) {
      return playPerfectly(favourites);
    }
    // A weaker level must not borrow what level 5 knows, nor a seeded search what came before.
    boolean shares = level == Level.MASTER && effort.seed() == null;
    return search(shares ? sharedTable.get() : privateTable(), favourites, shares);
  }

  List<Variation> bestLines(int count) {
    return new Analyser(weights, privateTable()).bestLines(position, count, budget(1));
  }

  private Analysis playPerfectly(List<Integer> favourites) {
    TranspositionTable table =
        new TranspositionTable(Math.min(MAX_PRIVATE_ENTRIES, 4L << board.emptyCells()));
    Budget budget = Budget.until(effort.stop());
    IterativeDeepening search =
        new IterativeDeepening(board, perception(), table, budget, favourites);
    search.prove();
    return analysis(search.best(), search.score(), table, budget.nodes());
  }

  private Analysis search(TranspositionTable table, List<Integer> favourites, boolean withCrew) {
    boolean mayProve = level == Level.MASTER && Prover.canTry(position);
    Budget budget = budget(mayProve ? 2 : 1);
    table.newSearch();
    AtomicBoolean done = new AtomicBoolean();
    if (withCrew) {
      enlistCrew(table, favourites, done);
    }
    IterativeDeepening search =
        new IterativeDeepening(board, perception(), table, budget, favourites);
    try {
      search.deepen(1, level.maxDepth, usualShare());
    } finally {
      done.set(true);
    }
    int best = mayProve && !Score.isWin(search.score()) ? proven(search) : search.best();
    return analysis(
        best, best == search.best() ? search.score() : Score.DRAW, table, budget.nodes());
  }

  /** A lower level is as strong as its share of its nodes, so no clock may change that share. */
  private double usualShare() {
    return level == Level.MASTER ? earliness() * effort.usualShare() : Effort.USUAL_SHARE;
  }

  /** Most games are decided early: from 1.5 on an empty board, down to 0.4 at 69 stones. */
  private double earliness() {
    return Math.max(0.4, 1.5 / (1 + board.stones() / 25.0));
  }

  /** Each helper searches the same position, and what it finds reaches the others by the table. */
  private void enlistCrew(TranspositionTable table, List<Integer> favourites, AtomicBoolean done) {
    Position own = position.copy();
    AtomicInteger helpers = new AtomicInteger();
    effort
        .crew()
        .enlist(recalled -> {
          Budget budget = Budget.until(() -> done.get() || recalled.getAsBoolean());
          new IterativeDeepening(
                  new Board(own, Score.MAX_PLY),
                  Perception.clear(weights),
                  table,
                  budget,
                  favourites)
              .deepen(1 + helpers.incrementAndGet(), level.maxDepth);
        });
  }

  /** The search's best move that is proven to keep the value, if the proof is done in time. */
  private int proven(IterativeDeepening search) {
    AtomicLong polls = new AtomicLong((long) effort.thinkMillis() * PROOF_POLLS_PER_MILLI);
    BooleanSupplier late =
        effort.seed() == null
            ? () -> System.nanoTime() - start > nanosAllowed()
            : () -> polls.decrementAndGet() < 0;
    return Prover.firstThatKeepsTheValue(
            position,
            search.preferences(),
            () -> late.getAsBoolean() || effort.stop().getAsBoolean())
        .map(board.grid::index)
        .orElse(search.best());
  }

  private Perception perception() {
    int blur = Math.max(level.blur, board.stones() < VARIED_STONES ? VARIETY : 0);
    return new Perception(weights, Selectivity.TUNED, level != Level.CLUB, blur, random.nextLong());
  }

  private TranspositionTable privateTable() {
    return new TranspositionTable(Math.min(MAX_PRIVATE_ENTRIES, nodesAllowed()));
  }

  /** One of so many equal parts of what the move may take. */
  private Budget budget(int parts) {
    Budget budget = Budget.until(effort.stop());
    return effort.seed() == null
        ? budget.withNodes(level.maxNodes).withTime(start, nanosAllowed() / parts)
        : budget.withNodes(nodesAllowed() / parts);
  }

  private long nanosAllowed() {
    return TimeUnit.MILLISECONDS.toNanos(effort.thinkMillis());
  }

  private long nodesAllowed() {
    return Math.min(level.maxNodes, effort.thinkMillis() * nodesPerMilli(board.grid));
  }

  static long nodesPerMilli(Grid grid) {
    return LineReader.canRead(grid) ? NODES_PER_MILLI_WITH_TABLE : NODES_PER_MILLI_WITHOUT;
  }

  private Analysis analysis(int best, int score, TranspositionTable table, long nodes) {
    return Variation.of(board, new ScoredMove(best, score), table).toAnalysis(nodes);
  }
}
