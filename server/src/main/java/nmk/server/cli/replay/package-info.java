/** Saved games: checked by the rules, shown and judged. */
@NullMarked
package nmk.server.cli.replay;

import org.jspecify.annotations.NullMarked;
