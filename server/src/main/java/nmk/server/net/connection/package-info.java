/**
 * A client's connection on either port: lines to its session, events back, and a fair share of the
 * loop.
 */
@NullMarked
package nmk.server.net.connection;

import org.jspecify.annotations.NullMarked;
