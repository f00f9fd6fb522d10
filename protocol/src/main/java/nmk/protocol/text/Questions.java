package nmk.protocol.text;

import java.util.Objects;
import java.util.Optional;
import nmk.protocol.message.Offer;
import org.jspecify.annotations.Nullable;

/**
 * Knows which yes-or-no question is open, and whether an answer can have been meant for it. The
 * questions are numbered as they are asked, so that a line can say how many its typist had seen.
 */
final class Questions {
  /** An undo after another move takes back something else, and so is another question. */
  private record Question(Offer offer, int gamesFinished, int ply) {}

  private @Nullable Question open;
  private long asked;

  /** Since the last line, a question has gone unanswered. The next line may be meant for it. */
  private boolean lapsed;

  /** As {@link #lapsed}, while a line was being waited for. */
  private boolean lapsedWhileReading;

  /**
   * To be called whenever the picture has changed.
   *
   * @param ownDoing whether one of the person's lines has caused the change
   * @param reading whether a line could be typed just before it
   */
  void follow(@Nullable Picture picture, boolean ownDoing, boolean reading) {
    Question now = picture == null ? null : questionIn(picture);
    if (Objects.equals(now, open)) {
      return;
    }
    if (open != null && !ownDoing) {
      lapsed = true;
      lapsedWhileReading |= reading;
    }
    open = now;
    if (now != null) {
      asked++;
    }
  }

  private static @Nullable Question questionIn(Picture picture) {
    Offer offer = picture.mayPlayAgain() ? Offer.AGAIN : picture.offerToMe().orElse(null);
    if (offer == null) {
      return null;
    }
    int ply = offer == Offer.UNDO ? picture.state().ply() : 0;
    return new Question(offer, picture.state().stats().games(), ply);
  }

  Optional<Offer> open() {
    return Optional.ofNullable(open).map(Question::offer);
  }

  long asked() {
    return asked;
  }

  /** Whether a line that was begun after {@code seen} questions is sure to mean the open one. */
  boolean isMeantBy(long seen) {
    // A script cannot foresee offers, and its answer to "play again" must outlast those that pass.
    boolean replaced = (open != null && open.offer() == Offer.AGAIN) ? lapsedWhileReading : lapsed;
    return seen == asked && !replaced;
  }

  /** Whatever was being typed for an earlier question has arrived. */
  void lineEnded() {
    lapsed = false;
    lapsedWhileReading = false;
  }

  /** The open question counts as a new one, which no line that is already typed can answer. */
  void askAgain() {
    lineEnded();
    asked++;
  }
}
