/** The cdna4j command line. */
@NullMarked
package io.github.cdna4j.cli;

import org.jspecify.annotations.NullMarked;
