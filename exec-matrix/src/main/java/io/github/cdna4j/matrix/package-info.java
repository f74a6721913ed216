/** MFMA and SMFMAC instructions. */
@NullMarked
package io.github.cdna4j.matrix;

import org.jspecify.annotations.NullMarked;
