/** Learns the weights from the engine's games against itself. */
@NullMarked
package nmk.server.ai.nmk.train;

import org.jspecify.annotations.NullMarked;
