/** The operating system's sockets: their kind, their number and their addresses. */
@NullMarked
package nmk.server.net.socket;

import org.jspecify.annotations.NullMarked;
