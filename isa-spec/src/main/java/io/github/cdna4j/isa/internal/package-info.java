/** The opcode tables and the forms that they describe. For the decoder module only. */
@NullMarked
package io.github.cdna4j.isa.internal;

import org.jspecify.annotations.NullMarked;
