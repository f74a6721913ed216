/** The build step that derives operations, with plain and Vector API loops, from the definitions of opcodes. */
@NullMarked
package io.github.cdna4j.generator;

import org.jspecify.annotations.NullMarked;
