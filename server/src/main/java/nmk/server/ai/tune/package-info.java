/** Finds the search's parameters by playing them against each other. */
@NullMarked
package nmk.server.ai.tune;

import org.jspecify.annotations.NullMarked;
