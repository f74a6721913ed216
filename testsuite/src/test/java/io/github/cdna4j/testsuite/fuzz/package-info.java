/** Fuzz targets, and the seeded slice of them that every build runs. */
@NullMarked
package io.github.cdna4j.testsuite.fuzz;

import org.jspecify.annotations.NullMarked;
