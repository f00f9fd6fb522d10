package nmk.server.limits;

/** What one address holds, and how many wrong codes and tokens it may still try. */
public final class Origin {
  private static final int GUESSES_A_SECOND = 1;
  private static final int GUESSES_IN_A_BURST = 50;

  public final String address;
  final Allowance guesses;
  public final DroppedRooms dropped = new DroppedRooms();
  int connections;
  int rooms;
  long roomBytes;

  Origin(String address, Allowance.Maker allowances) {
    this.address = address;
    this.guesses = allowances.make(GUESSES_A_SECOND, GUESSES_IN_A_BURST);
  }

  public boolean hasUsedUpGuesses() {
    return guesses.isSpent();
  }

  boolean canBeForgotten() {
    return connections == 0 && rooms == 0 && guesses.isUntouched();
  }
}
