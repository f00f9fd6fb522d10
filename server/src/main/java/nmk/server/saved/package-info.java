/** Games from files, as the rules have checked them. */
@NullMarked
package nmk.server.saved;

import org.jspecify.annotations.NullMarked;
