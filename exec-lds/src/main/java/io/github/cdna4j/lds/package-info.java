/** DS instructions, and loads straight to LDS. */
@NullMarked
package io.github.cdna4j.lds;

import org.jspecify.annotations.NullMarked;
