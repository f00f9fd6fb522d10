/** How a server reaches the rooms of the others that share its database. */
@NullMarked
package nmk.server.cluster;

import org.jspecify.annotations.NullMarked;
