/** The tables of registered players, their ratings, and tournaments. */
@NullMarked
package nmk.server.store.club;

import org.jspecify.annotations.NullMarked;
