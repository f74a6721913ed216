/** Runs the waves of several workgroups in step, so that an instruction is dispatched once for all. Not public API. */
@NullMarked
package io.github.cdna4j.core.internal.gang;

import org.jspecify.annotations.NullMarked;
