/** Reviews, analyses and puzzles for clients, in the time that the games leave over. */
@NullMarked
package nmk.server.study;

import org.jspecify.annotations.NullMarked;
