package nmk.server.room;

import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event.Refused;

/** What one address holds, and how many wrong codes and tokens it may still try. */
final class Origin {
  static final Refused TOO_MANY_GUESSES =
      new Refused(
          ErrorCode.RATE_LIMITED,
          "Too many wrong codes and tokens came from your address. Wait a moment.");

  private static final int GUESSES_A_SECOND = 1;
  private static final int GUESSES_IN_A_BURST = 50;

  final String address;
  final Allowance guesses;
  int connections;
  int rooms;

  Origin(String address, Hall hall) {
    this.address = address;
    this.guesses = Allowance.of(hall, GUESSES_A_SECOND, GUESSES_IN_A_BURST);
  }

  boolean canBeForgotten() {
    return connections == 0 && rooms == 0 && guesses.isUntouched();
  }

  /** Counts a wrong code or token, and returns what to answer. */
  Refused missed(Refused refusal) {
    return guesses.take() ? refusal : TOO_MANY_GUESSES;
  }
}
