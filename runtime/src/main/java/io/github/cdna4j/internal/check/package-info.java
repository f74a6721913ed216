/** Observers that find bugs in kernels: missing waits and wait states, and misuse of LDS. */
@NullMarked
package io.github.cdna4j.internal.check;

import org.jspecify.annotations.NullMarked;
