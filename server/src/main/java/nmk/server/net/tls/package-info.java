/** What may come before the protocol on either port: a PROXY header, then a TLS handshake. */
@NullMarked
package nmk.server.net.tls;

import org.jspecify.annotations.NullMarked;
