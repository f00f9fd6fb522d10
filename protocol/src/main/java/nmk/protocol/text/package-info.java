/**
 * The dialogue with a person, without I/O. The console has one, and so has each telnet connection.
 */
@NullMarked
package nmk.protocol.text;

import org.jspecify.annotations.NullMarked;
