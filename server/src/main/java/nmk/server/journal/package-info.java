/** What a room writes down, and the interfaces through which a store keeps it. */
@NullMarked
package nmk.server.journal;

import org.jspecify.annotations.NullMarked;
