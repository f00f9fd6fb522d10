/** What a server counts about itself. */
@NullMarked
package nmk.server.metrics;

import org.jspecify.annotations.NullMarked;
