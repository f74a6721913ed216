/** Number formats and rounding, as pure functions over primitives. Not public API. */
@NullMarked
package io.github.cdna4j.core.internal.number;

import org.jspecify.annotations.NullMarked;
