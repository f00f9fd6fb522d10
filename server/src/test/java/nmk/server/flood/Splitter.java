package nmk.server.flood;

import java.nio.ByteBuffer;

/** Finds where the messages of one connection end. */
interface Splitter {
  /** Consumes input up to the end of a message, and says whether it came to one. */
  boolean next(ByteBuffer input, Head head);
}
