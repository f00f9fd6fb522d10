/** The alpha-beta search, its move ordering, and the search of forcing threats. */
@NullMarked
package nmk.server.ai.nmk.search;

import org.jspecify.annotations.NullMarked;
