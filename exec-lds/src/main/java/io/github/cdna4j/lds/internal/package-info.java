/** DS instructions, and loads straight to LDS. Not public API. */
@NullMarked
package io.github.cdna4j.lds.internal;

import org.jspecify.annotations.NullMarked;
