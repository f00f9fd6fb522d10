/** The Netty pipelines: bytes in, requests to a session, events out. */
@NullMarked
package nmk.server.net;

import org.jspecify.annotations.NullMarked;
