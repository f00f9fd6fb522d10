/** The pipeline to another server of the cluster, over which a client's requests are relayed. */
@NullMarked
package nmk.server.net.relay;

import org.jspecify.annotations.NullMarked;
