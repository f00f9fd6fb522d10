/** The computer that plays Three Trios. */
@NullMarked
package nmk.server.ai.trios;

import org.jspecify.annotations.NullMarked;
