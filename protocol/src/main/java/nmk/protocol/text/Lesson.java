package nmk.protocol.text;

/** What a person does at a {@link StudyBoard}: a review, or puzzles. */
interface Lesson {
  void begin();

  String prompt();

  /** Whether lines have to wait, although the prompt shows how far it has got. */
  default boolean isBusy() {
    return false;
  }

  /** A line other than the one that ends the lesson. */
  void hear(Typed typed);
}
