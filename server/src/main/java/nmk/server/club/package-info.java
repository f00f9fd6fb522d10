/** Answers the requests about registered players and tournaments. */
@NullMarked
package nmk.server.club;

import org.jspecify.annotations.NullMarked;
