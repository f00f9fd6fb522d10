/**
 * Finding servers on the LAN, by multicast DNS (RFC 6762) and DNS-SD (RFC 6763).
 *
 * <p>It is built on Netty's DNS codec, since JmDNS takes seconds to announce a service and to
 * close.
 */
@NullMarked
package nmk.server.net.discovery;

import org.jspecify.annotations.NullMarked;
