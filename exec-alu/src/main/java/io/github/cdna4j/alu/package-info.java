/** Scalar and vector arithmetic, cross-lane operations and control flow. */
@NullMarked
package io.github.cdna4j.alu;

import org.jspecify.annotations.NullMarked;
