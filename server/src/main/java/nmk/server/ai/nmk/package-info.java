/** The computer at K in a row: one engine for every N, M and K. */
@NullMarked
package nmk.server.ai.nmk;

import org.jspecify.annotations.NullMarked;
