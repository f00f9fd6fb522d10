/** The load generator: many seeded games through the real protocol. */
@NullMarked
package nmk.client.load;

import org.jspecify.annotations.NullMarked;
