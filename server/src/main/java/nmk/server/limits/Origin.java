package nmk.server.limits;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one address holds, and how many wrong codes and tokens it may still try. */
public final class Origin {
  private static final int GUESSES_A_SECOND = 1;
  private static final int GUESSES_IN_A_BURST = 50;

  // A whole class may register at once from behind one address.
  private static final int REGISTRATIONS_IN_A_BURST = 100;
  private static final int TOURNAMENTS_IN_A_BURST = 20;
  private static final int OF_EITHER_A_MINUTE = 1;

  public final String address;
  final Allowance guesses;
  public final DroppedRooms dropped = new DroppedRooms();
  private final Allowance.Maker allowances;
  private @Nullable Allowance registrations;
  private @Nullable Allowance tournaments;
  int connections;
  int rooms;
  long roomBytes;

  Origin(String address, Allowance.Maker allowances) {
    this.address = address;
    this.allowances = allowances;
    this.guesses = allowances.make(GUESSES_A_SECOND, GUESSES_IN_A_BURST);
  }

  public boolean hasUsedUpGuesses() {
    return guesses.isSpent();
  }

  public boolean mayRegister() {
    if (registrations == null) {
      registrations = allowances.makeSlow(OF_EITHER_A_MINUTE, REGISTRATIONS_IN_A_BURST);
    }
    return registrations.take();
  }

  public boolean mayOrganize() {
    if (tournaments == null) {
      tournaments = allowances.makeSlow(OF_EITHER_A_MINUTE, TOURNAMENTS_IN_A_BURST);
    }
    return tournaments.take();
  }

  boolean canBeForgotten() {
    return connections == 0
        && rooms == 0
        && Stream.of(guesses, registrations, tournaments)
            .allMatch(each -> each == null || each.isUntouched());
  }
}
