/** Targets, opcode tables and immutable instruction records. */
@NullMarked
package io.github.cdna4j.isa;

import org.jspecify.annotations.NullMarked;
