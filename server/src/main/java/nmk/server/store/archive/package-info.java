/** The finished games: how they are packed, listed, counted and pruned. */
@NullMarked
package nmk.server.store.archive;

import org.jspecify.annotations.NullMarked;
