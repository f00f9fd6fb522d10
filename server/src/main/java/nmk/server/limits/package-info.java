/** What a connection and an address may take of a server: rate, time, memory and rooms. */
@NullMarked
package nmk.server.limits;

import org.jspecify.annotations.NullMarked;
