/** Fits the network to examples, in floating point. */
@NullMarked
package nmk.server.ai.nmk.learn;

import org.jspecify.annotations.NullMarked;
