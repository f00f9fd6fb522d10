/** The console: it sends what is typed and draws what the server pushes. No rules, no search. */
@NullMarked
package nmk.client;

import org.jspecify.annotations.NullMarked;
