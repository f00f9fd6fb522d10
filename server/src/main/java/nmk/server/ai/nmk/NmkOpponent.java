package nmk.server.ai.nmk;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import nmk.protocol.message.Action;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Take;
import nmk.server.ai.Effort;
import nmk.server.ai.Opponent;
import nmk.server.ai.nmk.eval.Weights;
import nmk.server.ai.nmk.eval.WeightsFile;
import nmk.server.ai.nmk.search.TranspositionTable;
import nmk.server.game.Game;
import nmk.server.game.nmk.NmkGame;
import nmk.server.game.nmk.Position;
import nmk.server.game.nmk.Swap2;
import org.jspecify.annotations.Nullable;

/** The computer at K in a row. */
public final class NmkOpponent implements Opponent {
  public static final int MAX_TABLE_MIB = 32;

  private final int tableMiB;
  private final Supplier<Weights> weights;
  private @Nullable TranspositionTable table;

  public NmkOpponent() {
    this(MAX_TABLE_MIB);
  }

  public NmkOpponent(int tableMiB) {
    this(tableMiB, WeightsFile::shipped);
  }

  /**
   * The table that all its searches share takes at most so many MiB. The weights are asked for only
   * when it is to move, so that loading them delays no start.
   */
  public NmkOpponent(int tableMiB, Supplier<Weights> weights) {
    this.weights = weights;
    this.tableMiB = Math.min(tableMiB, MAX_TABLE_MIB);
  }

  @Override
  public Action choose(Game game, Effort effort) {
    NmkGame played = (NmkGame) game;
    return played.hasOpenSides()
        ? swap2(played.position(), effort).next(played.choices() != null).action()
        : choose(played.position(), effort);
  }

  /** For one step in a position whose sides are yet to be chosen. */
  public Swap2Opening swap2(Position position, Effort effort) {
    return new Swap2Opening(position, effort, weights.get());
  }

  /**
   * All that a player does in one turn of swap2, where the Gomocup's protocol has one answer for
   * it: the three stones on an empty board, and otherwise nothing to take X, or a move to take O.
   */
  public List<Cell> swap2Turn(Position position, Effort effort) {
    if (position.stones() > 0) {
      Effort half = effort.withThinkMillis(Math.max(1, effort.thinkMillis() / 2));
      boolean takesO = swap2(position, half).side().take() == Take.O;
      return takesO ? List.of(choose(position, half)) : List.of();
    }
    Position opened = position.copy();
    while (opened.ply() < Swap2.FIRST_CHOICE) {
      opened.play(swap2(opened, effort).stone());
    }
    return IntStream.rangeClosed(1, opened.ply()).mapToObj(opened::move).toList();
  }

  /** A move in a position that has a legal move and no line. The position is not changed. */
  public Cell choose(Position position, Effort effort) {
    return analyse(position, effort).best();
  }

  public Analysis analyse(Position position, Effort effort) {
    return decision(position, effort).make(this::sharedTable);
  }

  /** As {@link Analyser#bestLines}. The effort's level must be 5. */
  public List<Variation> bestLines(Position position, Effort effort, int count) {
    return decision(position, effort).bestLines(count);
  }

  private Decision decision(Position position, Effort effort) {
    if (position.isFull() || position.hasOnlyFouls()) {
      throw new IllegalArgumentException("there is no move to make");
    }
    return new Decision(position, effort, weights.get());
  }

  /** Made on first use: a server on which nobody plays level 5 never pays for it. */
  private synchronized TranspositionTable sharedTable() {
    if (table == null) {
      table = new TranspositionTable(TranspositionTable.entriesIn(tableMiB));
    }
    return table;
  }
}
