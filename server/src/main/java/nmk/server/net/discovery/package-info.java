/** Finding servers on the LAN, by multicast DNS (RFC 6762) and DNS-SD (RFC 6763). */
@NullMarked
package nmk.server.net.discovery;

import org.jspecify.annotations.NullMarked;
