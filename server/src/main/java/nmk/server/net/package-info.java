/** The listening ports and their event loop. Each kind of pipeline has a package below this one. */
@NullMarked
package nmk.server.net;

import org.jspecify.annotations.NullMarked;
