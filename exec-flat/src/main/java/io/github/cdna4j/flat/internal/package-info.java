/**
 * FLAT, GLOBAL, SCRATCH, buffer and scalar memory instructions. Not public API.
 *
 * <p>An instruction is an {@code Addressing}, which says where its lanes point, and a {@code Transfer}, which says what
 * passes between registers and an array of dwords. An {@code AddressSpace} checks the addresses and finds the arrays.
 */
@NullMarked
package io.github.cdna4j.flat.internal;

import org.jspecify.annotations.NullMarked;
