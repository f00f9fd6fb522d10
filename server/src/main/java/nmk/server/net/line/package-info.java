/** The game port's pipeline: lines of JSON or of text, from a program or from telnet. */
@NullMarked
package nmk.server.net.line;

import org.jspecify.annotations.NullMarked;
