/**
 * The process that a command runs in: its version, its streams, its libraries' settings and its
 * signals.
 */
@NullMarked
package nmk.server.cli.process;

import org.jspecify.annotations.NullMarked;
