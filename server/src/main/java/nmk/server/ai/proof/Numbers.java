package nmk.server.ai.proof;

/**
 * A node's two numbers in one {@code long}: the work that seems to be left to prove that the side
 * to move succeeds, and to disprove it.
 */
final class Numbers {
  static final int BITS = 56;
  static final int INFINITE = (1 << (BITS / 2)) - 1;
  static final long SUCCESS = of(0, INFINITE);
  static final long FAILURE = of(INFINITE, 0);

  private Numbers() {}

  static long of(long proof, long disproof) {
    return (Math.min(proof, INFINITE) << (BITS / 2)) | Math.min(disproof, INFINITE);
  }

  static int proof(long numbers) {
    return (int) (numbers >>> (BITS / 2));
  }

  static int disproof(long numbers) {
    return (int) numbers & INFINITE;
  }

  static boolean isSettled(long numbers) {
    return numbers == SUCCESS || numbers == FAILURE;
  }
}
