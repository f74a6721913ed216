/** Machine code to instruction records and back, and records to LLVM-syntax text and back. */
@NullMarked
package io.github.cdna4j.decoder;

import org.jspecify.annotations.NullMarked;
