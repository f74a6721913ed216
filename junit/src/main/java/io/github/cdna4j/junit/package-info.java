/** A JUnit 6 extension and AssertJ assertions for wavefronts and kernels. */
@NullMarked
package io.github.cdna4j.junit;

import org.jspecify.annotations.NullMarked;
