/**
 * All that a client and a server say to each other, as records. A component is a JSON field of the
 * same name.
 */
@NullMarked
package nmk.protocol.message;

import org.jspecify.annotations.NullMarked;
