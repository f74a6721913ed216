/** FLAT, GLOBAL, SCRATCH, buffer and scalar memory instructions. */
@NullMarked
package io.github.cdna4j.flat;

import org.jspecify.annotations.NullMarked;
