/** The engine that the other modules build on. Not public API. */
@NullMarked
package io.github.cdna4j.core.internal;

import org.jspecify.annotations.NullMarked;
