/** Proofs of who wins K in a row, by proof-number search. See docs/solver.md. */
@NullMarked
package nmk.server.ai.proof;

import org.jspecify.annotations.NullMarked;
