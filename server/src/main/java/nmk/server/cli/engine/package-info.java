/** The commands that run, measure and train the engine without a server. */
@NullMarked
package nmk.server.cli.engine;

import org.jspecify.annotations.NullMarked;
