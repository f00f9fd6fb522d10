/** The messages as lines of JSON. */
@NullMarked
package nmk.protocol.json;

import org.jspecify.annotations.NullMarked;
