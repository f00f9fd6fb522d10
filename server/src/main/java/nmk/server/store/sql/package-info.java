/** What both databases share: connections, the threads that use them, and the schema's versions. */
@NullMarked
package nmk.server.store.sql;

import org.jspecify.annotations.NullMarked;
