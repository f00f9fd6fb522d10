package nmk.server.ai.arena;

/** The two engines of a match. Results are told from A's side. */
public enum Side {
  A,
  B;

  Side other() {
    return this == A ? B : A;
  }
}
