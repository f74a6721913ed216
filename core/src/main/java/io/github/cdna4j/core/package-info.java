/** Wavefronts, LDS, scratch, paged memory, faults and the interpreter. */
@NullMarked
package io.github.cdna4j.core;

import org.jspecify.annotations.NullMarked;
