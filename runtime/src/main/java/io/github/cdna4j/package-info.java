/** Devices, code objects, dispatch, checkers and reports. */
@NullMarked
package io.github.cdna4j;

import org.jspecify.annotations.NullMarked;
