/** Where a person reads and types: a pipe, a terminal that scrolls, or a full screen. */
@NullMarked
package nmk.client.screen;

import org.jspecify.annotations.NullMarked;
