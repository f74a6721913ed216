/**
 * A Zstandard decoder (RFC 8878), for compressed offload bundles. The libraries for Java 17 need either native code or
 * {@code sun.misc.Unsafe}, and Java 25 prints a warning for both.
 */
@NullMarked
package io.github.cdna4j.internal.zstd;

import org.jspecify.annotations.NullMarked;
