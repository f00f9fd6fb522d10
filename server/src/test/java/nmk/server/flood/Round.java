package nmk.server.flood;

/** One step of a set-up, or the flood: how many clients are still at it, and what they got. */
final class Round {
  private final boolean flood;
  private final Tally answers = new Tally();
  private int unfinished;

  Round(boolean flood) {
    this.flood = flood;
  }

  boolean isFlood() {
    return flood;
  }

  Tally answers() {
    return answers;
  }

  int unfinished() {
    return unfinished;
  }

  void began() {
    unfinished++;
  }

  void finished() {
    unfinished--;
  }
}
