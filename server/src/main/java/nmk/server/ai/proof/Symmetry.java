package nmk.server.ai.proof;

import java.util.function.LongUnaryOperator;

/** A turn or reflection of the board, as a permutation of the bits. */
final class Symmetry implements LongUnaryOperator {
  private final long[] images;
  private long withEarlierImage;

  Symmetry(long[] images) {
    this.images = images;
    for (int cell = 0; cell < images.length; cell++) {
      if (Long.numberOfTrailingZeros(images[cell]) < cell) {
        withEarlierImage |= 1L << cell;
      }
    }
  }

  @Override
  public long applyAsLong(long cells) {
    long image = 0;
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      image |= images[Long.numberOfTrailingZeros(rest)];
    }
    return image;
  }

  long withEarlierImage() {
    return withEarlierImage;
  }
}
