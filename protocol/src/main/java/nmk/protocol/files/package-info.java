/** The files that people write, read in the forms that they save them. */
@NullMarked
package nmk.protocol.files;

import org.jspecify.annotations.NullMarked;
