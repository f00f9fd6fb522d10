package nmk.server.tournament;

import java.util.BitSet;
import java.util.Optional;
import nmk.protocol.message.Table;
import nmk.server.journal.Sitting;
import org.jspecify.annotations.Nullable;

/** One who has entered, and what the pairings need to know of their games. */
public final class Entrant {
  public final int number;
  Sitting.Occupant who;

  /** By their numbers. */
  final BitSet met = new BitSet();

  /** How many more games it has started than not. */
  int starts;

  boolean hadBye;

  /** How many games in a row it has lost on time without a move. */
  int slept;

  Table.@Nullable Absence absence;
  @Nullable Encounter latest;

  Entrant(int number, Sitting.Occupant who) {
    this.number = number;
    this.who = who;
  }

  public Sitting.Occupant who() {
    return who;
  }

  public Table.@Nullable Absence absence() {
    return absence;
  }

  /** Its game that has no result yet, if it has one. */
  public Optional<Encounter> game() {
    return Optional.ofNullable(latest).filter(Encounter::isRunning);
  }

  boolean isPresent() {
    return absence == null;
  }
}
