/** Both ends of the Gomocup protocol, by which gomoku engines play through pipes. */
@NullMarked
package nmk.server.ai.gomocup;

import org.jspecify.annotations.NullMarked;
